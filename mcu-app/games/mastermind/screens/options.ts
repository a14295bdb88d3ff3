/** The entries that change Mastermind's settings. */
import { type Entry, ListScreen, yesOrNo } from "../../../console/screens/list.js";
import { fill, lines } from "../../../console/text.js";
import { isMatchOver, isUnderWay, newClassic } from "../rules/match.js";
import { rulesOf } from "../rules/profile.js";
import {
  findRulesFault,
  MAX_DIGITS,
  MAX_LENGTH,
  MAX_TRIES,
  MIN_LENGTH,
  type Rules,
} from "../rules/rules.js";
import type { MastermindShell } from "../shell.js";
import { TEXTS } from "../texts.js";

const FEW_DIGITS = 6;

function changeRules(shell: MastermindShell, change: Partial<Rules>): void {
  const { rulesForThisRun: _, ...profile } = shell.state;
  let { match } = profile;
  let rules = { ...rulesOf(shell.state), ...change };
  // A host may have set too few digits to go without repeats.
  if (findRulesFault(rules)) rules = { ...rules, digits: FEW_DIGITS };
  // A game with no guess in it yet may as well take new rules at once.
  if (match?.mode === "classic" && !isUnderWay(match) && !isMatchOver(match)) {
    match = newClassic(rules, shell.random);
    shell.reopen();
  }
  shell.save({ ...profile, settings: { ...profile.settings, rules }, match });
}

/** Key scripts count these entries: add none, and move none. */
function ruleEntries(shell: MastermindShell): Entry[] {
  const rules = (): Rules => rulesOf(shell.state);
  const stepTries = (step: number): void =>
    changeRules(shell, { tries: ((rules().tries + step + MAX_TRIES - 1) % MAX_TRIES) + 1 });
  return [
    {
      label: () => fill(TEXTS.digits, rules().digits),
      note: () => fill(TEXTS.digitRange, rules().digits - 1),
      choose: (): void =>
        changeRules(shell, { digits: rules().digits === MAX_DIGITS ? FEW_DIGITS : MAX_DIGITS }),
    },
    {
      label: () => fill(TEXTS.repeats, yesOrNo(rules().repeat)),
      choose: (): void => changeRules(shell, { repeat: !rules().repeat }),
    },
    {
      label: () => fill(TEXTS.tries, rules().tries),
      choose: (): void => stepTries(1),
      lower: (): void => stepTries(-1),
    },
  ];
}

export function rulesEntry(shell: MastermindShell): Entry {
  return {
    label: TEXTS.rules,
    choose: (): void => shell.push(new ListScreen(shell, ruleEntries(shell), TEXTS.fromNextGame)),
  };
}

export function switchEntry(shell: MastermindShell, name: "keepGuess" | "quickEntry"): Entry {
  return {
    label: () => fill(TEXTS[name], yesOrNo(shell.state.settings[name])),
    choose(): void {
      const { settings } = shell.state;
      shell.save({ ...shell.state, settings: { ...settings, [name]: !settings[name] } });
    },
  };
}

function lengthEntry(shell: MastermindShell): Entry {
  const length = (): number => rulesOf(shell.state).length;
  return {
    label: () => fill(TEXTS.length, length()),
    note: lines(fill(TEXTS.lengthRange, MIN_LENGTH, MAX_LENGTH), TEXTS.fromNextGame),
    choose: (): void =>
      changeRules(shell, { length: length() < MAX_LENGTH ? length() + 1 : MIN_LENGTH }),
    lower: (): void =>
      changeRules(shell, { length: length() > MIN_LENGTH ? length() - 1 : MAX_LENGTH }),
  };
}

export function pageOptions(shell: MastermindShell): Entry[] {
  return [
    { ...switchEntry(shell, "quickEntry"), note: TEXTS.quickEntryNote },
    rulesEntry(shell),
    lengthEntry(shell),
  ];
}
