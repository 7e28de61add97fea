import type { PupilName } from '@teneffus/contracts';

export const fullName = ({ firstName, lastName }: PupilName) => `${firstName} ${lastName}`.trim();
