export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** "Blue’s", but "The Sharks’". */
export const whose = (name: string): string => (name.endsWith("s") ? `${name}’` : `${name}’s`);
