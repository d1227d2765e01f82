export interface Section {
  heading: string;
  text: string;
  pictures?: { game: string; caption: string; showsFlips?: boolean }[];
}

export type Articles = Record<"rules" | "advice" | "history" | "questions", Section[]>;

export const articles: Articles = {
  rules: [
    {
      heading: "The aim",
      text: "Two players, Black and White, take turns placing discs on a board of 64 squares. Whoever has more discs at the end wins.",
    },
    {
      heading: "A move",
      text: "Black begins. Place a disc so that a straight, unbroken line of the other side's discs lies between it and another disc of yours. The line may run across, down or diagonally. Every disc that you trap in this way turns over to your colour. One move can trap several lines, and all of them turn.",
      pictures: [
        {
          game: "",
          caption: "At the start, Black can play on any of the four marked squares.",
        },
        {
          game: "f5",
          showsFlips: true,
          caption: "Black has played f5. That traps the white disc on e5, which turns black.",
        },
      ],
    },
    {
      heading: "Passing",
      text: "Every move must turn at least one disc. If you have no such move, you pass, and the other side moves again. If you have one, you must play. This page passes for you, and says so.",
    },
    {
      heading: "The end",
      text: "The game ends when neither side can move, which is usually when the board is full. Count the discs: equal numbers are a draw.",
    },
  ],
  advice: [
    {
      heading: "Corners",
      text: "A disc in a corner can never be turned, and it protects the discs that you build outwards from it. Do not hand one over: while a corner is empty, keep off the three squares beside it, and above all the one on its diagonal.",
      pictures: [
        {
          game: "f5f6c4c5f7g7",
          caption: "White has played g7, so Black can take the corner h8 along the diagonal.",
        },
      ],
    },
    {
      heading: "Edges",
      text: "An edge disc can be turned only along its edge, so it is safer than most. But a row of them that ends beside an empty corner is a target. Before you play on an edge, look at who will get the last move there, and leave no single gap between two of your discs.",
    },
    {
      heading: "Mobility",
      text: "Having moves matters more than having discs. A player who runs out of safe moves must play a bad one. So early in the game, turn few discs, and choose those in the middle, which touch no empty square. Let the other side build the outer wall.",
    },
    {
      heading: "The last moves",
      text: "Only now do discs count. The empty squares fall into small groups, and the last move in a group usually keeps what it turns. So play into groups with an odd number of squares.",
    },
  ],
  history: [
    {
      heading: "Reversi",
      text: "The game appeared in England in the 1880s. Lewis Waterman and John Mollett each said that he had invented it. It was a craze for some years, and then faded.",
    },
    {
      heading: "Othello",
      text: "In Japan, Goro Hasegawa gave it the fixed start that we use, and in 1973 it went on sale there as Othello, which is a trademark. A world championship has been held since 1977.",
    },
    {
      heading: "Computers",
      text: "In 1997 Michael Buro's program Logistello beat the world champion, Takeshi Murakami, in all six games of a match. In 2023 Hiroki Takizawa published a computation showing that perfect play ends in a draw.",
    },
  ],
  questions: [
    {
      heading: "Why did the computer move twice?",
      text: "You had no legal move, so you passed.",
    },
    {
      heading: "How do the opponents think?",
      text: "Easy turns as many discs as it can. Heuristic also knows which squares are good. Minimax looks four moves ahead, but only counts discs. Medium looks three moves ahead, and weighs corners, edges and mobility; Hard looks further. Levels 1 to 9 are the full engine with a person's failings, and Expert is the engine without them. The list of all levels runs from the weakest to the strongest.",
    },
    {
      heading: "What do the scores mean?",
      text: "A score is the number of discs by which the side to move can expect to win. With a decimal, as in +3.8, it is an estimate. A whole number in a frame, as in +4, is exact: the engine has seen to the end of the game.",
    },
    {
      heading: "Can I play with the keyboard?",
      text: "Yes. Type a square, such as f5. Or go to the board with Tab, move with the arrows and press Enter. In the analysis, the arrows, Home and End step through the game when you are not on the board.",
    },
    {
      heading: "Where are my games kept?",
      text: "In your own browser; nothing is sent anywhere. They are all under Games until you delete them, and you can export them there. To share a game, send the address of the page. After your first visit the page works without a network.",
    },
  ],
};
