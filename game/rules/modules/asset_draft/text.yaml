module:
  asset_draft:
    name: Starting Asset Draft
    about: Draft your starting goods; the poorest cards go first. The sixteen cards are our own stand-ins.

log:
  cards_passed: Everyone passed their hand to the right.
  assets_drafted: "{seat} drafted {goods}, on cards that add up to {number}."

prompt:
  draft:
    assets: "{seat}, keep one card. The rest go to the player on your right."

tray:
  kept: "Kept so far: {goods}"
  card: Card {number}
  lowest: The lowest sum of card numbers goes first.

tip:
  card:
    text: You start with {goods}.
    number: The lowest sum of card numbers makes the First Player.

reference:
  asset_card:
    title: Starting Asset card {number}
    lead: A card of the Starting Asset Draft.
    text: If you keep it, it adds {number} to your sum, and the lowest sum goes first.
  page:
    module.asset_draft:
      terms: Starting Asset
      lead: Draft what you start with, in place of your Path’s own start.
      text: |
        Everyone gets {draft_kit}. With two, three or four players, each is dealt {hands} cards. Keep one in secret and
          pass the rest to your right, until you have kept {kept}. Then take all that they show.
        The lowest sum of card numbers becomes First Player, and a tie goes to the lowest card. The extra Water for turn
          order is counted from there. A Breakthrough in your Path’s own start is replaced too.
        The draft comes after any Endgame Condition Draft, and before leaders are chosen. The first Preparation comes
          before all of these, or in the Essential Edition after them. The cards are stand-ins of our own.

addition:
  starting_assets.asset_draft: "The Starting Asset Draft replaces all of this. "
