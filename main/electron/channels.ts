/** The preload and main speak over these three channels and no others. */
export const OPEN = 'phalanx:open';
export const TO_MAIN = 'phalanx:to-main';
export const TO_PAGE = 'phalanx:to-page';
