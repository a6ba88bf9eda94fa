export const GOOD_KINDS = ['cash', 'weapon', 'unit', 'projectile'] as const;
export type GoodKind = (typeof GOOD_KINDS)[number];

/** Something that a drop table can name. */
export interface Good {
  readonly name: string;
  readonly kind: GoodKind;
  /** The table that it leaves in its turn, which must then exist. */
  readonly drop?: string;
}

/** Known to every drop file, whatever other content there is. */
export const BASIC_GOODS: readonly Good[] = [
  { name: 'Cash', kind: 'cash' },
  { name: 'Javelin', kind: 'weapon' },
  { name: 'Hoplite', kind: 'unit' },
  { name: 'Hound', kind: 'unit' },
  { name: 'Arrow', kind: 'projectile' },
  { name: 'Shard', kind: 'projectile' },
];
