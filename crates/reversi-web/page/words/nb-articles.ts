import type { Articles } from "./en-articles";

export const articles: Articles = {
  rules: [
    {
      heading: "Målet",
      text: "To spillere, Svart og Hvit, legger etter tur brikker på et brett med 64 ruter. Den som har flest brikker til slutt, vinner.",
    },
    {
      heading: "Et trekk",
      text: "Svart begynner. Legg en brikke slik at en rett, ubrutt linje av motstanderens brikker ligger mellom den og en annen av dine. Linjen kan gå vannrett, loddrett eller på skrå. Alle brikkene du fanger slik, snus til din farge. Ett trekk kan fange flere linjer, og da snus alle.",
      pictures: [
        {
          game: "",
          caption: "I starten kan Svart spille på hvilken som helst av de fire merkede rutene.",
        },
        {
          game: "f5",
          showsFlips: true,
          caption: "Svart har spilt f5. Det fanger den hvite brikken på e5, som snus til svart.",
        },
      ],
    },
    {
      heading: "Pass",
      text: "Hvert trekk må snu minst én brikke. Har du ikke noe slikt trekk, melder du pass, og motstanderen trekker igjen. Har du et, må du spille. Denne siden melder pass for deg og sier fra.",
    },
    {
      heading: "Slutten",
      text: "Partiet er slutt når ingen kan trekke, som regel når brettet er fullt. Tell brikkene: like mange er uavgjort.",
    },
  ],
  advice: [
    {
      heading: "Hjørner",
      text: "En brikke i et hjørne kan aldri snus, og den verner brikkene du bygger ut fra den. Ikke gi bort et hjørne: så lenge det er tomt, bør du holde deg unna de tre rutene ved siden av, og særlig den på diagonalen.",
      pictures: [
        {
          game: "f5f6c4c5f7g7",
          caption: "Hvit har spilt g7, så Svart kan ta hjørnet h8 langs diagonalen.",
        },
      ],
    },
    {
      heading: "Kanter",
      text: "En brikke på kanten kan bare snus langs kanten, så den er tryggere enn de fleste. Men en rekke som ender ved siden av et tomt hjørne, er utsatt. Før du spiller på en kant, bør du se hvem som får siste trekk der, og ikke la det stå ett enkelt hull mellom to av brikkene dine.",
    },
    {
      heading: "Bevegelighet",
      text: "Det er viktigere å ha trekk enn å ha brikker. Den som går tom for trygge trekk, må spille et dårlig et. Snu derfor få brikker tidlig i partiet, og velg dem i midten, som ikke grenser til tomme ruter. La motstanderen bygge ytterveggen.",
    },
    {
      heading: "De siste trekkene",
      text: "Først nå teller brikkene. De tomme rutene deler seg i små grupper, og siste trekk i en gruppe får som regel beholde det som snus. Spill derfor inn i grupper med et odde antall ruter.",
    },
  ],
  history: [
    {
      heading: "Reversi",
      text: "Spillet dukket opp i England i 1880-årene. Både Lewis Waterman og John Mollett hevdet å ha funnet det opp. Det var svært populært i noen år, før interessen dabbet av.",
    },
    {
      heading: "Othello",
      text: "I Japan ga Goro Hasegawa spillet den faste startstillingen vi bruker, og i 1973 kom det i salg der som Othello, som er et varemerke. Det er holdt verdensmesterskap siden 1977.",
    },
    {
      heading: "Datamaskiner",
      text: "I 1997 slo Michael Buros program Logistello verdensmesteren Takeshi Murakami i alle seks partiene i en match. I 2023 la Hiroki Takizawa fram en beregning som viser at perfekt spill ender uavgjort.",
    },
  ],
  questions: [
    {
      heading: "Hvorfor trakk datamaskinen to ganger?",
      text: "Du hadde ingen lovlige trekk, så du meldte pass.",
    },
    {
      heading: "Hvordan tenker motstanderne?",
      text: "Lett snur så mange brikker den kan. Heuristisk vet i tillegg hvilke ruter som er gode. Minimaks ser fire trekk fram, men teller bare brikker. Middels ser tre trekk fram og veier hjørner, kanter og bevegelighet, og Vanskelig ser lenger. Nivå 1 til 9 er hele motoren med menneskelige svakheter, og Ekspert er motoren uten dem. Listen over alle nivåer går fra det svakeste til det sterkeste.",
    },
    {
      heading: "Hva betyr verdiene?",
      text: "En verdi er hvor mange brikker den som er i trekket, kan vente å vinne med. Med desimal, som +3,8, er den et anslag. Et helt tall i en ramme, som +4, er eksakt: motoren har sett til slutten av partiet.",
    },
    {
      heading: "Kan jeg spille med tastaturet?",
      text: "Ja. Skriv en rute, for eksempel f5. Eller gå til brettet med Tab, flytt med piltastene og trykk Enter. I analysen går piltastene, Home og End gjennom partiet når du ikke står på brettet.",
    },
    {
      heading: "Hvor lagres partiene mine?",
      text: "I din egen nettleser; ingenting sendes noe sted. Alle ligger under Partier til du sletter dem, og der kan du eksportere dem. Vil du dele et parti, sender du adressen til siden. Etter første besøk virker siden uten nett.",
    },
  ],
};
