/** The entries that change Mastermind's settings. */
import { type Entry, fill, ListScreen, type Text } from "../../../console/index.js";
import { withRules } from "../rules/match.js";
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

function yesOrNo(value: boolean): Text {
  return value ? TEXTS.yes : TEXTS.no;
}

function changeRules(shell: MastermindShell, change: Partial<Rules>): void {
  const { rulesForThisRun: _, ...profile } = shell.state;
  let rules = { ...rulesOf(shell.state), ...change };
  // A host may have set too few digits to go without repeats.
  if (findRulesFault(rules)) rules = { ...rules, digits: FEW_DIGITS };
  const match = profile.match && withRules(profile.match, rules, shell.random);
  if (match !== profile.match) shell.reopen();
  shell.save({ ...profile, settings: { ...profile.settings, rules }, match });
}

function ruleEntries(shell: MastermindShell): Entry[] {
  const rules = (): Rules => rulesOf(shell.state);
  function counter(name: "tries" | "length", lowest: number, highest: number): Entry {
    const span = highest - lowest + 1;
    const step = (by: number): void =>
      changeRules(shell, { [name]: lowest + ((rules()[name] - lowest + by + span) % span) });
    return {
      label: () => fill(TEXTS[name], rules()[name]),
      choose: (): void => step(1),
      lower: (): void => step(-1),
    };
  }
  return [
    {
      label: () => fill(TEXTS.digits, rules().digits - 1),
      choose: (): void =>
        changeRules(shell, { digits: rules().digits === MAX_DIGITS ? FEW_DIGITS : MAX_DIGITS }),
    },
    {
      label: () => fill(TEXTS.repeats, yesOrNo(rules().repeat)),
      choose: (): void => changeRules(shell, { repeat: !rules().repeat }),
    },
    counter("tries", 1, MAX_TRIES),
    {
      ...counter("length", MIN_LENGTH, MAX_LENGTH),
      note: fill(TEXTS.lengthRange, MIN_LENGTH, MAX_LENGTH),
    },
  ];
}

export function rulesEntry(shell: MastermindShell): Entry {
  return {
    label: TEXTS.rules,
    choose: (): void => shell.push(new ListScreen(shell, ruleEntries(shell), TEXTS.fromNextGame)),
  };
}

export function switchEntry(shell: MastermindShell, name: "keepGuess" | "quickKeys"): Entry {
  return {
    label: () => fill(TEXTS[name], yesOrNo(shell.state.settings[name])),
    choose(): void {
      const { settings } = shell.state;
      shell.save({ ...shell.state, settings: { ...settings, [name]: !settings[name] } });
    },
  };
}
