import { afterEach, expect, test, vi } from "vitest";
import type { Learning, Report } from "../../backend/protocol";
import { download } from "../../ui/download";
import { saveSums, saveTrading } from "./csv";

vi.mock("../../ui/download");

afterEach(() => {
  vi.restoreAllMocks();
});

const [first, last] = [new Date(2026, 8, 3, 23, 30).getTime(), new Date(2026, 10, 12, 0, 30).getTime()];

function reportOf(label: string, rounds = 1): Report {
  const fact = {
    terms: [7, 3],
    asks: { unaided: 1, hinted: 2, missed: 3 },
    lays: { unaided: 4, hinted: 5, missed: 6 },
  };
  const learning: Learning = {
    animal: "fox",
    facts: [{ ...fact, streak: 0, at: 0 }],
    pairs: [],
    rounds,
    class_rounds: rounds,
    words: [{ what: "apple", times: 2 }],
    partners: [{ what: "otter", times: 1 }],
    talks: 3,
    approached: 1,
    swaps: 2,
    sentences: [],
  };
  return {
    children: [
      {
        label,
        learning,
        practice: [[7, 3]],
        unmet: [],
        left_out: null,
        statuses: [
          { terms: [7, 3], status: "learning", at_first: "not-met", first_met: first, last_met: last, passed_over: 0 },
          { terms: [6, 4], status: "learning", at_first: "not-met", first_met: last, last_met: last, passed_over: 7 },
        ],
        habit: null,
        wrong_sums: [],
        played: null,
        traded: rounds ? { games: rounds, first, last } : null,
        first_day: null,
        home_game: null,
      },
    ],
    groups: [],
    facts: [],
    needs: [],
    words: [],
    sentences: [],
  };
}

async function rowsSaved(save: typeof saveSums, report: Report, decimal = "1.5") {
  vi.spyOn(Number.prototype, "toLocaleString").mockReturnValue(decimal);
  save(report);
  const bytes = await vi.mocked(download).mock.lastCall?.[0].arrayBuffer();
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  expect(text).toMatch(/^\ufeff.*\r\n$/s);
  return text.split("\r\n").slice(1, -1);
}

test("a sum is one row, with its counts as numbers and its local dates", async () => {
  expect(await rowsSaved(saveSums, reportOf("Ana"))).toEqual([
    '"Fox","Ana","7 + 3 = 10",1,2,3,4,5,6,"yes","Learning",0,"2026-09-03","2026-11-12"',
    '"Fox","Ana","6 + 4 = 10",0,0,0,0,0,0,"","Learning",7,"2026-11-12","2026-11-12"',
  ]);
});

test("quotes and commas in a label stay in its cell", async () => {
  expect(await rowsSaved(saveTrading, reportOf('Ana "B", 花子'))).toEqual([
    '"Fox","Ana ""B"", 花子",1,3,2,"Otter","apple ×2","","2026-09-03","2026-11-12"',
  ]);
});

test.each(["=1+1", " +1", "-1", "@A1", "＝1"])("the label %s is not run as a formula", async (label) => {
  const [row] = await rowsSaved(saveTrading, reportOf(label));
  expect(row).toContain(`,"'${label}",`);
});

test("cells are split by semicolons where the comma is the decimal sign", async () => {
  const [row] = await rowsSaved(saveTrading, reportOf("Ana"), "1,5");
  expect(row).toContain('"Ana";1;3;2;');
});

test("a child who never traded has no trading row", async () => {
  expect(await rowsSaved(saveTrading, reportOf("Ana", 0))).toEqual([]);
});
