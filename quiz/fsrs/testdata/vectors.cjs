// Writes vectors.json from another implementation of FSRS-6:
//   npm install ts-fsrs@5.4.2 && node vectors.cjs > vectors.json
const { fsrs } = require("ts-fsrs");
const model = fsrs({ enable_fuzz: false });

let seed = 1;
const pick = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
const gaps = [0, 0, 1, 1, 2, 3, 7, 30, 400];
const mixes = [[1], [2], [3], [4], ...Array(20).fill([1, 2, 3, 3, 4])];

const histories = mixes.map((ratings) => {
  let memory = null;
  return Array.from({ length: 16 }, () => {
    const days = pick(gaps);
    const rating = pick(ratings);
    const recall = memory ? model.forgetting_curve(days, memory.stability) : 0;
    memory = model.next_state(memory, days, rating);
    return { days, rating, recall, ...memory, interval: model.next_interval(memory.stability, days) };
  });
});
console.log("[\n" + histories.map((h) => JSON.stringify(h)).join(",\n") + "\n]");
