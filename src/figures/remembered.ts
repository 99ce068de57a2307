/** For what is made from one of a few words, such as a kind of roll. The answer is shared: do not change it. */
export function remembered<Word extends string, Value>(workOut: (word: Word) => Value): (word: Word) => Value {
  const known = new Map<Word, Value>();
  return (word) => {
    let value = known.get(word);
    if (value === undefined) {
      value = workOut(word);
      known.set(word, value);
    }
    return value;
  };
}

/** The same, for what is made from a game's figures. Only the latest game's answers are kept. */
export function byFigures<Figures, Word extends string, Value>(
  workOut: (figures: Figures, word: Word) => Value,
): (figures: Figures, word: Word) => Value {
  let latest: Figures | undefined;
  let answer: (word: Word) => Value;
  return (figures, word) => {
    if (figures !== latest) {
      latest = figures;
      answer = remembered((asked) => workOut(figures, asked));
    }
    return answer(word);
  };
}
