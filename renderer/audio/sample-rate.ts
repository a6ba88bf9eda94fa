/**
 * Sounds are rendered and mixed at this rate. A browser keeps decoded sound at its mixing rate, so this takes a
 * third less memory than the usual 48 kHz and loses nothing that a cabinet's speakers could play.
 */
export const SAMPLE_RATE = 32_000;
