// Written by `python -m tools.page_types` from the operations in pips/service. Do not edit.

export type Operations = {
  solve: {
    body: Puzzle;
    options: {
      /** The search to use. */
      strategy?: "default" | "row-scan" | "mrv";
      /** Seconds before giving up. */
      timeout?: number;
    };
    reply: SearchResult;
  };
  count: {
    body: Puzzle;
    options: {
      /** Count distinct grids of pips instead. */
      grids?: boolean;
      /** Seconds before giving up. */
      timeout?: number;
    };
    reply: Count;
  };
  solutions: {
    body: Puzzle;
    options: {
      /** How many to give. */
      limit?: number;
      /** How many to pass over first. */
      offset?: number;
      /** Seconds before giving up. */
      timeout?: number;
    };
    reply: Solutions;
  };
  survey: {
    body: Puzzle;
    options: {
      /** Where to stop counting. */
      limit?: number;
      /** Seconds before giving up. */
      timeout?: number;
    };
    reply: Survey;
  };
  explain: {
    body: Puzzle;
    options: {
      /** Seconds before giving up. */
      timeout?: number;
    };
    reply: Explanation;
  };
  hint: {
    body: Puzzle;
    options: {
      /** A cell (r2c3), a domino (5-1) or a region (B, region r2c3) to ask about. */
      about?: string;
      /** Seconds before giving up. */
      timeout?: number;
    };
    reply: Hint;
  };
  rate: {
    body: Puzzle;
    options: {
      /** Whether to count the solutions too. */
      count?: boolean;
      /** Seconds before giving up. */
      timeout?: number;
    };
    reply: RatedPuzzle | RatingTimedOut;
  };
  check: {
    body: Puzzle;
    options: {
      /** Leave out `why`, which takes longer than the verdict. */
      brief?: boolean;
      /** Seconds before giving up. */
      timeout?: number;
    };
    reply: Check | CheckTimedOut;
  };
  review: {
    body: Game;
    options: {
      /** Seconds before giving up. */
      timeout?: number;
    };
    reply: ReviewedGame;
  };
  diagnose: {
    body: Puzzle;
    options: {
      /** Try every edit, even where hundreds would do. */
      thorough?: boolean;
      /** Seconds before giving up. */
      timeout?: number;
    };
    reply: Diagnosis;
  };
  regions: {
    body: Puzzle;
    options: {};
    reply: RegionStates;
  };
  convert: {
    body: Puzzle;
    options: {
      /** The format. */
      to?: "text" | "json" | "svg" | "png" | "link" | "csv" | "sectioned" | "prompt" | "sheet";
      /** The address that a link opens. */
      base?: string;
      /** Whether a link carries the puzzle's name. */
      named?: boolean;
      /** What a picture shows. */
      draw?: "position" | "solution" | "check" | "hint";
      /** How much a hint gives away: where to look, the idea, why, or the move itself. */
      show?: "where" | "idea" | "why" | "move";
      /** The cell (r2c3) or the domino (5-1) that a hint is about. */
      about?: string;
      /** Seconds before giving up. */
      timeout?: number;
    };
    reply: string;
  };
  parse: {
    body: Blob | string;
    options: {
      /** The file's name, for names and messages. */
      name?: string;
    };
    reply: Parsed;
  };
  tray: {
    body: string;
    options: {};
    reply: Tray;
  };
  scan: {
    body: Blob | Blob[];
    options: {
      /** The file's name, for names and messages. */
      name?: string;
      /** The lengths of several pictures: 51234,4321. */
      sizes?: string;
    };
    reply: Scanned;
  };
  match: {
    body: MatchRequest;
    options: {};
    reply: Matched;
  };
  generate: {
    body: GenerateRequest;
    options: {
      /** Seconds before giving up. */
      timeout?: number;
    };
    reply: NewPuzzle;
  };
  sheet: {
    body: null;
    options: {
      /** easy, medium, hard or expert. By default, any. */
      grade?: string;
      /** How large. */
      dominoes?: number;
      /** How many puzzles. */
      count?: number;
      /** The same options and seed give the same sheet. */
      seed?: number;
      /** Seconds before giving up. */
      timeout?: number;
    };
    reply: string;
  };
  practice: {
    body: null;
    options: {
      /** The lesson to practise. */
      lesson?: "only-fit" | "shape" | "sums" | "equal-regions" | "doubles" | "other-half" | "counting" | "homes" | "total" | "what-if";
      /** How hard. */
      level?: number;
      /** The same options and seed give the same drill. */
      seed?: number;
      /** Seconds before giving up. */
      timeout?: number;
    };
    reply: Drill;
  };
  day: {
    body: string;
    options: {
      /** The date that was asked for. */
      date?: string;
    };
    reply: DayPuzzles;
  };
};

/** A cell shows one of these values. */
export type Candidates = {
  cell: readonly [number, number];
  values: ReadonlyArray<number>;
};

/** A cell. With `capital`, its name starts a sentence. */
export type CellRef = {
  cell: readonly [number, number];
  capital: boolean;
};

/** How a player's position stands. */
export type Check = {
  /** The puzzle's `id` or `name`, or empty if it has neither. */
  name: string;
  status: "solved" | "on-track" | "dead-end";
  /** How each region's rule stands, judged from the placed dominoes alone. */
  regions: ReadonlyArray<"met" | "broken" | "open">;
  text: string;
  /** The words and the references in order, for a front end that draws the references itself. */
  parts: ReadonlyArray<Part>;
  /** The text with each region as `{region:INDEX}`, for a program that names regions in its own way. */
  template: string;
  /** The fewest placements to take back. */
  remove: ReadonlyArray<Placement>;
  /** Whether turning each of `remove` round where it lies would do too. */
  turn: boolean;
  /** False if time ran out before it was proved that taking back fewer would not do. */
  fewest: boolean;
  /** False if even the empty board was found to have no solution, so that taking back cannot help. */
  solvable: boolean;
  /** Why the empty board has no solution, if its shape or a count of pips shows it. */
  reason: string;
  /** The words and the references in order, for a front end that draws the references itself. */
  reason_parts: ReadonlyArray<Part>;
  /** The text with each region as `{region:INDEX}`, for a program that names regions in its own way. */
  reason_template: string;
  /** At a dead end, the argument from the wrong domino to a contradiction. */
  why: string;
  /** The words and the references in order, for a front end that draws the references itself. */
  why_parts: ReadonlyArray<Part>;
  /** The text with each region as `{region:INDEX}`, for a program that names regions in its own way. */
  why_template: string;
};

/** Time ran out, which says nothing about whether there is a solution. */
export type CheckTimedOut = {
  /** The puzzle's `id` or `name`, or empty if it has neither. */
  name: string;
  status: "timeout";
  /** Always empty. */
  remove: ReadonlyArray<Placement>;
};

export type Count = {
  /** The puzzle's `id` or `name`, or empty if it has neither. */
  name: string;
  status: "counted" | "timeout";
  /** Exact, so it may not fit in 64 bits. */
  count: number | null;
};

/** The move on which a game turned. */
export type Crux = {
  /** Its index into `moves`. */
  move: number;
  /** What to think about in the position before it. */
  idea: string;
  /** The words and the references in order, for a front end that draws the references itself. */
  idea_parts: ReadonlyArray<Part>;
  /** The text with each region as `{region:INDEX}`, for a program that names regions in its own way. */
  idea_template: string;
  /** The lesson that teaches `idea`, if any. */
  lesson: string | null;
  lesson_title: string | null;
};

export type DayPuzzles = {
  date: string;
  puzzles: ReadonlyArray<Level>;
  warnings: ReadonlyArray<string>;
  /** Why each absent level is absent. */
  faults: Record<string, string>;
};

/** Whether a puzzle has a solution and, if it has none, why not and what would give it one. */
export type Diagnosis = {
  /** The puzzle's `id` or `name`, or empty if it has neither. */
  name: string;
  status: "solvable" | "unsolvable" | "timeout";
  reason: string;
  /** The words and the references in order, for a front end that draws the references itself. */
  reason_parts: ReadonlyArray<Part>;
  /** The text with each region as `{region:INDEX}`, for a program that names regions in its own way. */
  reason_template: string;
  /** What is at fault: a shape that dominoes cannot cover, the rules, or only the placed dominoes. */
  cause: "shape" | "rules" | "placed" | null;
  /** Indices of regions whose rules cannot all hold. */
  conflict: ReadonlyArray<number>;
  /** The cells that show the fault. */
  cells: ReadonlyArray<readonly [number, number]>;
  /** Single edits that give a solution, the likeliest first. */
  repairs: ReadonlyArray<Repair>;
  /** Whether it was proved that no rule can be dropped from `conflict`. */
  smallest: boolean;
  /** Whether every edit was tried. */
  complete: boolean;
  /** How many a solvable puzzle has, counted up to a hundred. */
  solutions: number | null;
};

/** A domino, with its halves in the order that they are named. */
export type DominoRef = {
  domino: readonly [number, number];
};

/** A position with one solution, whose next domino takes one lesson. */
export type Drill = {
  lesson: string;
  level: number;
  /** The same lesson, level and seed make the drill again. */
  seed: number;
  name?: string;
  dominoes: ReadonlyArray<readonly [number, number]>;
  regions: ReadonlyArray<Region>;
  /** The dominoes that are already laid, which `puzzle` holds too. */
  placed: ReadonlyArray<Placement>;
  doubts?: ReadonlyArray<string>;
  solution: ReadonlyArray<Placement>;
  /** The argument for the next domino. */
  hint: Hint;
};

/** An argument, step by step, from the player's position to a solution. */
export type Explanation = {
  /** The puzzle's `id` or `name`, or empty if it has neither. */
  name: string;
  status: "solved" | "unsolvable" | "dead-end" | "timeout";
  /** Empty if there is no solution. If time ran out, the steps found so far. */
  steps: ReadonlyArray<Step>;
  /** How it ended. */
  message: string;
  /** The words and the references in order, for a front end that draws the references itself. */
  message_parts: ReadonlyArray<Part>;
  /** The text with each region as `{region:INDEX}`, for a program that names regions in its own way. */
  message_template: string;
  /** At a dead end, the fewest placements to take back. */
  remove: ReadonlyArray<Placement>;
};

/** A request that was refused, or that could not be finished. */
export type Failure = {
  /** A sentence for a person. */
  error: string;
  /** The same sentence as words and references, if it names cells, regions or dominoes. */
  parts?: ReadonlyArray<Part>;
  /** From a scan: the part of a puzzle that was read, with the keys of a whole reading. */
  reading?: Record<string, unknown>;
  status?: "doubted";
  /** Why a puzzle that was read from a picture gets no answer. */
  doubts?: ReadonlyArray<string>;
};

/** A puzzle with the moves that a player made. It needs `dominoes`, `regions` and `moves`. */
export type Game = {
  name?: string;
  dominoes?: ReadonlyArray<readonly [number, number]>;
  regions?: ReadonlyArray<Region>;
  /** The position before the first move. */
  placed?: ReadonlyArray<Placement>;
  moves?: ReadonlyArray<GameMove>;
};

/** A move has either `place` or `lift`. */
export type GameMove = {
  place?: Placement;
  lift?: Placement;
  /** How long the player took over it. */
  seconds?: number;
  /** Whether the player marked it as a guess. */
  guess?: boolean;
};

/** What to generate. The same request and seed give the same puzzle. No other key is allowed. */
export type GenerateRequest = {
  /** `easy`, `medium`, `hard` or `expert`. */
  grade?: string | null;
  dominoes?: number | null;
  seed?: number | null;
  /** The board's cells, or a drawing of them such as ####/#..#/####. */
  shape?: ReadonlyArray<readonly [number, number]> | string | null;
  /** A puzzle to finish, whose tray may be missing. */
  draft?: Record<string, unknown> | string | null;
};

/** Help with the next domino, in four strengths: `where`, `idea`, `why` and `move`. */
export type Hint = {
  /** The puzzle's `id` or `name`, or empty if it has neither. */
  name: string;
  status: "on-track" | "solved" | "dead-end" | "unsolvable" | "timeout";
  /** Where to look. */
  where: string;
  /** The words and the references in order, for a front end that draws the references itself. */
  where_parts: ReadonlyArray<Part>;
  /** The text with each region as `{region:INDEX}`, for a program that names regions in its own way. */
  where_template: string;
  /** What to think about, with no answer. */
  idea: string;
  /** The words and the references in order, for a front end that draws the references itself. */
  idea_parts: ReadonlyArray<Part>;
  /** The text with each region as `{region:INDEX}`, for a program that names regions in its own way. */
  idea_template: string;
  /** The reasoning, short of the move. */
  why: string;
  /** The words and the references in order, for a front end that draws the references itself. */
  why_parts: ReadonlyArray<Part>;
  /** The text with each region as `{region:INDEX}`, for a program that names regions in its own way. */
  why_template: string;
  /** The domino to place or, at a dead end, those to take back. */
  move: string;
  /** The words and the references in order, for a front end that draws the references itself. */
  move_parts: ReadonlyArray<Part>;
  /** The text with each region as `{region:INDEX}`, for a program that names regions in its own way. */
  move_template: string;
  /** The lesson that teaches `idea`, if any. */
  lesson: string | null;
  /** That lesson's name, as a heading. */
  lesson_title: string | null;
  /** The start of `why`, if it proves something worth stopping at. `where` and `idea` then point at that. */
  fact: string;
  /** The words and the references in order, for a front end that draws the references itself. */
  fact_parts: ReadonlyArray<Part>;
  /** The text with each region as `{region:INDEX}`, for a program that names regions in its own way. */
  fact_template: string;
  /** How many of `steps` make up `fact`. */
  fact_steps: number;
  /** At a dead end, the start of `why`: the domino that is wrong, and which others play a part. */
  mistake: string;
  /** The words and the references in order, for a front end that draws the references itself. */
  mistake_parts: ReadonlyArray<Part>;
  /** The text with each region as `{region:INDEX}`, for a program that names regions in its own way. */
  mistake_template: string;
  /** The end of `why`: the question that it leaves to the player or, at a dead end, the contradiction. */
  question: string;
  /** The words and the references in order, for a front end that draws the references itself. */
  question_parts: ReadonlyArray<Part>;
  /** The text with each region as `{region:INDEX}`, for a program that names regions in its own way. */
  question_template: string;
  /** The whole argument, up to the placement or the contradiction. */
  steps: ReadonlyArray<Step>;
  /** The cells that `where` and `idea` point at. */
  cells: ReadonlyArray<readonly [number, number]>;
  /** The regions that `where` and `idea` point at, by index. */
  regions: ReadonlyArray<number>;
  /** The dominoes that `where` and `idea` point at. */
  dominoes: ReadonlyArray<readonly [number, number]>;
  /** The cells that `why` speaks of. */
  why_cells: ReadonlyArray<readonly [number, number]>;
  /** The cells that `question` speaks of. */
  question_cells: ReadonlyArray<readonly [number, number]>;
  /** The placement that `move` gives away. */
  place: ReadonlyArray<Placement>;
  /** At a dead end, the fewest placements to take back. */
  remove: ReadonlyArray<Placement>;
  /** Whether it is enough to turn each of `remove` round where it lies. */
  turn: boolean;
  /** The cell, domino or region that was asked about. */
  about: Topic | null;
  /** Whether what was asked about can't be covered or placed yet, so that `move` is another one. */
  early: boolean;
  /** The placements that fit what was asked about, at a glance. */
  options: ReadonlyArray<Placement>;
  /** The start of `where`: how things stand with what was asked about. */
  answer: string;
  /** The words and the references in order, for a front end that draws the references itself. */
  answer_parts: ReadonlyArray<Part>;
  /** The text with each region as `{region:INDEX}`, for a program that names regions in its own way. */
  answer_template: string;
};

export type Level = {
  name: string;
  dominoes: ReadonlyArray<readonly [number, number]>;
  regions: ReadonlyArray<Region>;
  placed?: ReadonlyArray<Placement>;
  doubts?: ReadonlyArray<string>;
  /** The game's colour for each region. */
  colours: ReadonlyArray<string>;
  /** `easy`, `medium` or `hard`. */
  level: string;
  /** Who made it, if the NYT says. */
  constructors: string;
};

/** One doubt and where it lies: `region` indexes the regions, and `domino` the dominoes. */
export type Mark = {
  text: string;
  /** The words and the references in order, for a front end that draws the references itself. */
  parts: ReadonlyArray<Part>;
  /** The text with each region as `{region:INDEX}`, for a program that names regions in its own way. */
  template: string;
  cells: ReadonlyArray<readonly [number, number]>;
  region: number | null;
  domino: number | null;
  about: "board" | "tray" | "position";
  view?: View;
  /** The likeliest other readings of the region's badge. */
  other_rules?: ReadonlyArray<Region>;
  /** The likeliest other readings of the domino in the tray, or of the one on `cells`. */
  other_pips?: ReadonlyArray<readonly [number, number]>;
  /** Whether the doubt is only that the reading has no solution. */
  unsolvable?: boolean;
};

export type MatchRequest = {
  /** A scan's reply, or the `reading` of its error. */
  reading: Record<string, unknown>;
  /** The puzzles that it may show, each with a name. */
  puzzles: ReadonlyArray<Puzzle>;
};

export type Matched = {
  reading: Scanned | null;
  /** With no match: the reading's doubts, and one for each spot where it just misses one of the puzzles. */
  marks?: ReadonlyArray<Mark>;
};

export type NamedDay = {
  date: string;
  level: string | null;
};

export type NewPuzzle = {
  name: string;
  dominoes: ReadonlyArray<readonly [number, number]>;
  regions: ReadonlyArray<Region>;
  placed?: ReadonlyArray<Placement>;
  doubts?: ReadonlyArray<string>;
  grade: "easy" | "medium" | "hard" | "expert";
  score: number;
  /** The same request with this seed makes the puzzle again. */
  seed: number;
  solution: Solution;
  /** How often its explanation uses each technique. */
  techniques: Record<string, number>;
  what_ifs: number;
  /** How it differs from the draft, if there was one. */
  changes: ReadonlyArray<string>;
  /** The words and the references in order, for a front end that draws the references itself. */
  change_parts: ReadonlyArray<ReadonlyArray<Part>>;
  /** The text with each region as `{region:INDEX}`, for a program that names regions in its own way. */
  change_templates: ReadonlyArray<string>;
  changed_cells: ReadonlyArray<readonly [number, number]>;
  /** The game's colour for each region. */
  colours: ReadonlyArray<string>;
};

/** Two neighbouring cells that one domino might cover. */
export type PairRef = {
  pair: readonly [readonly [number, number], readonly [number, number]];
};

export type Parsed = {
  puzzles: ReadonlyArray<ParsedPuzzle>;
  warnings: ReadonlyArray<string>;
  /** The day that the text names, if it holds no puzzle. */
  day?: NamedDay;
};

export type ParsedPuzzle = {
  name: string;
  dominoes: ReadonlyArray<readonly [number, number]>;
  regions: ReadonlyArray<Region>;
  placed?: ReadonlyArray<Placement>;
  doubts?: ReadonlyArray<string>;
  /** The game's colour for each region. */
  colours: ReadonlyArray<string>;
};

export type Part = string | RegionRef | CellRef | PairRef | DominoRef | PlacementRef;

/** One domino on two touching cells. The first cell shows the first number. */
export type Placement = {
  cells: readonly [readonly [number, number], readonly [number, number]];
  pips: readonly [number, number];
};

/** A domino and where it lies. A page that marks the place on the board can name the domino alone. */
export type PlacementRef = {
  placement: Placement;
};

/** A puzzle in the NYT's own shape, with two cells for each domino. Unknown keys are ignored. */
export type Puzzle = {
  name?: string;
  dominoes: ReadonlyArray<readonly [number, number]>;
  regions: ReadonlyArray<Region>;
  placed?: ReadonlyArray<Placement>;
  doubts?: ReadonlyArray<string>;
};

export type RatedPuzzle = {
  /** The puzzle's `id` or `name`, or empty if it has neither. */
  name: string;
  status: "rated" | "unsolvable";
  /** Higher is harder. It rises by the same number of points each time that the work doubles. */
  score: number | null;
  grade: "easy" | "medium" | "hard" | "expert" | null;
  /** What the score rests on, in a sentence or two. */
  reason: string;
  steps: number;
  what_ifs: number;
  searches: number;
  choices: number;
  /** How many steps use each technique, most used first. */
  techniques: Record<string, number>;
  /** How many the tray holds. */
  dominoes: number;
  /** How many the empty board has, or null if they were not counted in a moment. */
  solutions: number | null;
  /** The day on which it was published, if its name says. */
  date: string | null;
  /** The level under which it was published, if its name says. `grade` is our own rating. */
  level: string | null;
};

/** Time ran out, which says nothing about whether there is a solution. */
export type RatingTimedOut = {
  /** The puzzle's `id` or `name`, or empty if it has neither. */
  name: string;
  status: "timeout";
  score: null;
  grade: null;
  reason: string;
  /** How many the tray holds. */
  dominoes: number;
  /** How many the empty board has, or null if they were not counted in a moment. */
  solutions: number | null;
  /** The day on which it was published, if its name says. */
  date: string | null;
  /** The level under which it was published, if its name says. `grade` is our own rating. */
  level: string | null;
};

/** Cells under one rule. Only `sum`, `less` and `greater` have a target. */
export type Region = {
  indices: ReadonlyArray<readonly [number, number]>;
  type: "sum" | "less" | "greater" | "equals" | "unequal" | "empty";
  target?: number;
};

/** A region, by its index in the puzzle. With `capital`, its name starts a sentence. */
export type RegionRef = {
  region: number;
  capital: boolean;
};

export type RegionStates = {
  /** The puzzle's `id` or `name`, or empty if it has neither. */
  name: string;
  regions: ReadonlyArray<"met" | "broken" | "open">;
  solved: boolean;
  /** The game's colour for each region. */
  colours: ReadonlyArray<string>;
};

/** One edit, and the solvable puzzle that it gives. */
export type Repair = {
  kind: "target" | "rule" | "domino" | "cell" | "move" | "swap" | "take-back";
  text: string;
  /** The words and the references in order, for a front end that draws the references itself. */
  parts: ReadonlyArray<Part>;
  /** The text with each region as `{region:INDEX}`, for a program that names regions in its own way. */
  template: string;
  /** The repaired puzzle, with the placed dominoes that can stay. */
  puzzle: Puzzle;
  /** The cells that the edit touches, in the puzzle as it was given. */
  cells: ReadonlyArray<readonly [number, number]>;
  /** The same cells in the repaired puzzle, which slides when a cell moves past its top or left edge. */
  changed: ReadonlyArray<readonly [number, number]>;
  /** The index in the tray of the domino that changes. */
  domino: number | null;
  /** How many the repaired puzzle has. None when it has a hundred or more, or they were not counted. */
  solutions: number | null;
};

export type ReviewedGame = {
  name: string;
  /** `unsolvable` if even the empty board has no solution, so that every move is `lost`. */
  status: "reviewed" | "unsolvable" | "timeout";
  /** One for each move of the game. If time ran out, those that were judged by then. */
  moves: ReadonlyArray<ReviewedMove>;
  /** The costliest mistake or, with none, the longest think. Null with no mistake and no times. */
  crux: Crux | null;
};

export type ReviewedMove = {
  verdict: "forced" | "fine" | "mistake" | "lost" | "recovered" | "lifted";
  place?: Placement;
  lift?: Placement;
  /** How long the player took over it, if the game says. */
  seconds: number | null;
  /** Whether the player marked it as a guess. */
  guess?: boolean;
  /** For a mistake, why the position that it leaves cannot be finished. */
  why?: string;
  /** The words and the references in order, for a front end that draws the references itself. */
  why_parts?: ReadonlyArray<Part>;
  /** The text with each region as `{region:INDEX}`, for a program that names regions in its own way. */
  why_template?: string;
};

export type Scanned = {
  name: string;
  /** The name of the known puzzle that the picture shows, if it shows one. */
  match?: string;
  dominoes: ReadonlyArray<readonly [number, number]>;
  regions: ReadonlyArray<Region>;
  placed: ReadonlyArray<Placement>;
  marks: ReadonlyArray<Mark>;
  board_view?: View;
  tray_view?: View;
  /** A sentence for each mark. Empty when the reading is sure. */
  doubts: ReadonlyArray<string>;
  status?: "doubted";
  /** The game's colour for each region. */
  colours: ReadonlyArray<string>;
};

/** How a search ended, and what it had cost by then. */
export type SearchResult = {
  /** The puzzle's `id` or `name`, or empty if it has neither. */
  name: string;
  status: "solved" | "unsolvable" | "timeout";
  /** The placements in tray order, if the status is `solved`. */
  solution: Solution | null;
  /** How many positions the search looked at. Unless time ran out, it is the same on any machine. */
  nodes: number;
  seconds: number;
};

export type Solution = ReadonlyArray<Placement>;

export type Solutions = {
  /** The puzzle's `id` or `name`, or empty if it has neither. */
  name: string;
  status: "solved" | "unsolvable" | "timeout";
  solutions: ReadonlyArray<Solution>;
  /** Whether others follow. If time ran out, this is true because they may. */
  more: boolean;
};

/** A sentence or two, the cells and dominoes that they speak of, and what they conclude. */
export type Statement = {
  text: string;
  /** The words and the references in order, for a front end that draws the references itself. */
  parts: ReadonlyArray<Part>;
  /** The text with each region as `{region:INDEX}`, for a program that names regions in its own way. */
  template: string;
  cells: ReadonlyArray<readonly [number, number]>;
  dominoes: ReadonlyArray<readonly [number, number]>;
  /** The placements that are made. */
  place?: ReadonlyArray<Placement>;
  /** The placements that can't be made. */
  rule_out?: ReadonlyArray<Placement>;
  /** The values that cells are narrowed to. */
  pips?: ReadonlyArray<Candidates>;
  /** Pairs of cells that one domino covers. */
  joins?: ReadonlyArray<readonly [readonly [number, number], readonly [number, number]]>;
  /** Pairs of cells that no one domino covers. */
  walls?: ReadonlyArray<readonly [readonly [number, number], readonly [number, number]]>;
};

/** One step. It follows from the rules of `regions` and the conclusions of the steps in `after`. */
export type Step = {
  text: string;
  /** The words and the references in order, for a front end that draws the references itself. */
  parts: ReadonlyArray<Part>;
  /** The text with each region as `{region:INDEX}`, for a program that names regions in its own way. */
  template: string;
  cells: ReadonlyArray<readonly [number, number]>;
  dominoes: ReadonlyArray<readonly [number, number]>;
  /** The placements that are made. */
  place?: ReadonlyArray<Placement>;
  /** The placements that can't be made. */
  rule_out?: ReadonlyArray<Placement>;
  /** The values that cells are narrowed to. */
  pips?: ReadonlyArray<Candidates>;
  /** Pairs of cells that one domino covers. */
  joins?: ReadonlyArray<readonly [readonly [number, number], readonly [number, number]]>;
  /** Pairs of cells that no one domino covers. */
  walls?: ReadonlyArray<readonly [readonly [number, number], readonly [number, number]]>;
  technique: string;
  /** The technique's name as a heading. */
  title: string;
  /** The name of the lesson that teaches the technique. A choice and a search step have none. */
  lesson: string | null;
  /** What a player calls that lesson. */
  lesson_title: string | null;
  kind: "deduction" | "what-if" | "search" | "choice";
  /** The regions whose rules it uses, by index. */
  regions: ReadonlyArray<number>;
  /** The earlier steps that it rests on, by index. */
  after: ReadonlyArray<number>;
  /** For a choice, the cell at which every move that is still open can be completed. */
  choice_at?: readonly [number, number];
  /** A what-if, from its supposition to the contradiction. Its conclusions are only supposed. */
  chain?: ReadonlyArray<Statement>;
  /** What a what-if's text says after its chain. */
  conclusion?: string;
  /** The words and the references in order, for a front end that draws the references itself. */
  conclusion_parts?: ReadonlyArray<Part>;
  /** The text with each region as `{region:INDEX}`, for a program that names regions in its own way. */
  conclusion_template?: string;
  /** True in the last step of a dead end, which concludes only that the position can't be finished. */
  contradiction?: boolean;
};

export type Survey = {
  /** The puzzle's `id` or `name`, or empty if it has neither. */
  name: string;
  status: "counted" | "timeout";
  count: number | null;
  /** Whether there are more solutions than `count`. */
  capped: boolean;
  /** The cells whose domino is not the same in all solutions. */
  differing: ReadonlyArray<readonly [number, number]>;
};

export type Topic = {
  cell?: readonly [number, number];
  domino?: readonly [number, number];
} | {
  region?: number;
};

export type Tray = {
  dominoes: ReadonlyArray<readonly [number, number]>;
};

/** A part of one picture: `box` is its left, top, width and height, on a picture of that `size`. */
export type View = {
  picture: number;
  size: readonly [number, number];
  box: ReadonlyArray<number>;
};
