/** Why the resolver stopped a group. */
export type StopReason = 'edge' | 'terrain' | 'goal' | 'blocked' | 'head-on' | 'contest';
