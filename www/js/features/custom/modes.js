// The modes that a game can be set up in, in the order that they are offered.

export const MODES = ["flag", "battle", "siege", "classic"];
