// What the server sends the page, by request.

interface Answers {
  pack: PackInfo;
  stamp: string;
  open: OnDisk;
  save: { version: string };
  merge: Piece[];
  colours: Colour[][];
  complete: { typed: string; terms: Term[] };
  meanings: Term[];
  decode: { text: string };
  analyse: { problems: Problem[]; compiles: boolean; sample: string | null; found: Analysis };
  draw: string;
  explain: { clauses: Clause[]; findings: Finding[]; key: [term: string, meaning: string][] };
  add: Insertion;
  object: Insertion;
  test: { examples: number; failed: FailedExample[]; samples: number; obstacle: string | null; changes: Change[] };
  accept: null;
  scoreboard: { rows: Row[]; notes: string[]; problems: string[] };
  fold: string[];
  models: { task: string; name: string; staleness: string | null; score: string | null }[];
  train: null;
  training: {
    running: boolean;
    subject: string;
    steps: [number, string][];
    results: { model: string; before: string | null; after: string | null }[];
    error: string | null;
    seconds: number;
  };
}

type Stretch = [start: number, end: number];
type Colour = [start: number, end: number, name: string];
type Place = { file: string; line: number };
type Citation = Place & { kind: string; name: string };
type Problem = Place & { start: number; end: number; severity: "error" | "warning"; message: string; hint: string };
type Score = { name: string; score: number };
type OnDisk = { text: string; version: string };
type Piece = string | { mine: string; theirs: string };
type Term = { name: string; kind: string; help: string; definition: Place | null };
type Insertion = Place & { text: string; note: string; known: string | null };

interface PackInfo {
  name: string;
  language: string;
  folder: string | null;
  files: string[];
  models: { task: string; learns: string; name: string; lexicon: string | null }[];
  lexicons: { name: string; signals: string[] }[];
  connectives: string | null;
}

type Mark = { task: string; is_connective: boolean; label: string; parts: Stretch[] };

interface Analysis {
  has_markup: boolean;
  speech: string | null;
  marks: Mark[];
  units: Stretch[];
  tree: string | null;
  notes: string[];
}

interface Question {
  task?: string;
  model?: string;
  at?: Stretch;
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
type Influence = Citation & { effect: number; description: string | null; values: string[]; entries: Citation[] };

interface Finding {
  summary: string[];
  cause: Citation | null;
  entry: Citation | null;
  signal: string | null;
  at: Stretch;
  rank: number;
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
type Row = Citation & Record<Figure, number | null> & { idle: string | null; loses_to: string | null; towards: string | null; examples: string[] };
