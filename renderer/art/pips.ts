/** The pips as SVG paths in a box from -50 to 50, for the plates in the scene and for the HUD alike. */
export const PIP_PATHS = {
  health: 'M0 40L-35 2A21 21 0 0 1 0 -24A21 21 0 0 1 35 2Z',
  armour: 'M0 -40L33 -30V2Q33 28 0 41Q-33 28 -33 2V-30Z',
  stamina: 'M-36 0a36 36 0 1 0 72 0a36 36 0 1 0 -72 0Z',
} as const;
