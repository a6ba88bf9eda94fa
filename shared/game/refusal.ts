/** Bad input, as against a fault in the program: the message is all that the user needs to see. */
export class Refusal extends Error {}
