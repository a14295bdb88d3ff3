/** Rows of the release that read otherwise now, on purpose. */
export const CORRECTED = {
  // The welcome is paged over both rows.
  "Your goal is to": "MasterMind",
  ">Digits: 10": ">Digits: 0-9",
  ">Digits: 6": ">Digits: 0-5",
  ">Číslic: 10": ">Číslice: 0-9",
};
