export const site = {
  needs: {
    class: "A class on many devices needs the full Swapfish, which is free.",
    kit: "Kits of your own words or rules need the full Swapfish, which is free.",
  },
  howToGet: "How to get it",
};
