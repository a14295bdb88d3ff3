export const STARTS_ON_NO = ">No (3 for Yes)";

/** Rows of the release that read otherwise now, on purpose. */
export const CORRECTED = {
  // The welcome is paged over both rows.
  "Your goal is to": "MasterMind",
  ">Digits: 10": ">Digits: 0-9",
  " Digits: 10": " Digits: 0-9",
  "ENTER:yes 1:no": STARTS_ON_NO,
  ">Digits: 6": ">Digits: 0-5",
  ">Číslic: 10": ">Číslice: 0-9",
  "3:ďalej 1:späť": "3:dole 1:koniec",
  "3:dál 1:zpět": "3:posun 1:konec",
};
