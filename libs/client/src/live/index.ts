export { LiveRoom, provideLiveRoom, type UnnumberedCommand } from './live-room';
export type { Link, Refusal, RoomEntry } from './live-state';
