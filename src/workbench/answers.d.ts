// What the server sends the page, by request.

interface Answers {
  pack: PackInfo;
  open: { text: string; version: string };
  save: { version: string };
  colours: Colour[][];
  decode: { text: string };
  analyse: { problems: Problem[]; compiles: boolean; found: Analysis };
  explain: { clauses: Clause[]; findings: Finding[] };
  test: { examples: number; failed: FailedExample[]; samples: number; obstacle: string | null; changes: Change[] };
  accept: null;
  scoreboard: { rows: Row[]; notes: string[]; problems: string[] };
  train: null;
  training: { running: boolean; subject: string; steps: [number, string][]; error: string | null; seconds: number };
}

type Colour = [start: number, end: number, name: string];
type Place = { file: string; line: number };
type Citation = Place & { kind: string; name: string };
type Problem = Place & { start: number; end: number; severity: "error" | "warning"; message: string; hint: string };
type Score = { name: string; score: number };

interface PackInfo {
  name: string;
  language: string;
  folder: string | null;
  files: string[];
  models: { task: string; learns: string; name: string; is_stored: boolean }[];
  lexicons: string[];
}

interface Analysis {
  marks: { task: string; is_connective: boolean; label: string; parts: [number, number][] }[];
  units: [number, number][];
  svg: string | null;
  notes: string[];
}

interface Question {
  task?: string;
  model?: string;
  at?: [number, number];
  node?: number;
}

interface Clause {
  tokens: { text: string; readings: [lemma: string, tags: string][] }[];
}

type Trial = Citation & {
  says: string;
  decided: boolean;
  failure: (Place & { condition: string; reason: string }) | null;
  entries: Citation[];
};
type Influence = Citation & { effect: number; values: string[]; entries: Citation[] };

interface Finding {
  task: string;
  model: string | null;
  text: string;
  outcome: string;
  found: boolean;
  decided_by: string;
  score: number | null;
  threshold: number | null;
  rules: Trial[];
  gate: { score: number; floor: number } | null;
  towards: string | null;
  classes: Score[];
  votes: Score[];
  features: Influence[];
  neighbours: Score[];
}

interface FailedExample {
  example: { kind: string; owner: string; text: string; verdict: string; detail: string };
  position: Place;
}

interface Change {
  id: string;
  sample: string;
  line: number | null;
  section: string;
  sentence: string;
  before: string[];
  after: string[];
  causes: (Citation | { kind: string; name: string })[];
  judgement: "gain" | "loss" | null;
}

type Figure = "hits" | "won" | "precision" | "recall" | "importance" | "weight";
type Row = Citation & Record<Figure, number | null> & { idle: string | null; loses_to: string | null; examples: string[] };
