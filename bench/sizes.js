// The numbers of disks that most tables have a column for.

export const SIZES = [4, 12, 64, 100, 1000];

export const headings = (first) => [first, ...SIZES.map((disks) => `${disks.toLocaleString("en")} disks`)];
