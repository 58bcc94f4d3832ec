// A game's own table, as docs/adding-a-game.md shows it.
export default ({ h, phrases, card, others, commentary, mine }) => {
  const say = phrases({ pond: ["{n} fish in the pond", "{n} fishes in the pond"] });
  return {
    cover: () => ["2H", "2S", "2D"].map(card),
    table: (table) => h("div.table.generic.pond", {},
      others(table),
      h("div.middle", {}, h("p.pill", {}, say.pond({ n: table.state.pond })), commentary(table)),
      mine(table)),
  };
};
