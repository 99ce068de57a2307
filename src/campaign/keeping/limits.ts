/** Of a campaign as one file. Pictures do not pack, so this is mostly room for them. */
export const MOST_PACKED_MB = 128;
export const MOST_UNPACKED_MB = 256;
export const MOST_ROWS = 5_000_000;
