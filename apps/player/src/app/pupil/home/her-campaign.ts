import type { PupilCampaign } from '@teneffus/contracts';
import { Polled } from '../polled';

/** It changes under her only when she plays on another device. */
export const herCampaign = () => new Polled<PupilCampaign>('pupil/campaign', 60_000);
