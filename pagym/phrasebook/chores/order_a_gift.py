from ..book import Statement
from ..slots import Money, Name, Names


class OrderAGift(Statement):
    """The user wants the highest in-stock item on `party`'s wish list that nobody else is giving ordered home."""

    party: Name
    wordings = """
        Order to my home the top thing on {party}'s wish list that's in stock and that nobody else is giving.
        pls order to my home the best ranked thing on {party}'s wishlist, in stock only, nothing others are giving.
        need {party}'s gift shipped to my house, whatever ranks highest on their list thats in stock and no one else is giving.
        Please purchase, for delivery to my home, the highest-ranked in-stock wish of {party} that no other guest is giving.
        I don't want to give {party} what someone else is, so order to my home their top in-stock wish that no one's giving.
        I owe {party} a present. Buy the first wish list pick that isn't sold out or someone else's gift, delivered to me at home.
        Of the in-stock things nobody else is getting {party}, order the one highest on their list to my home.
        To my home, one gift: the top item on {party}'s list that's in stock and unclaimed by other givers.
        My gift to {party} should be their highest wish that's in stock and no one else's gift. Order it to my home.
        What does {party} want most that's in stock and no one else is giving? Have it sent to my home.
        Time to shop for {party}. Highest wish list item we can get in stock that others aren't giving, to my home.
        Buy from {party}'s wish list, as high up as you can. In stock, not someone else's gift, sent to my home.
        Ship me a gift for {party}, home address. Highest on their list wins, unless it's sold out or another person's giving it.
        Leaving out what's sold out and what others are giving, which gift tops {party}'s list? Order that to my home.
        Order to my house whatever {party} wants most. If it's sold out or someone else is giving it, move down the list.
        I'll wrap it myself, so order to my home: {party}'s most wanted gift that's in stock and not another giver's.
        Please buy {party}'s most wanted presant that's in stock and isn't coming from anyone else. Deliver to my home.
        Would you order to my home the gift {party} ranks highest, out of those in stock that no one else is giving?
        gift for {party}: highest wish list item in stock and not taken by another giver, ship to my house.
        Still no gift for {party}! Get their top in-stock wish that nobody else is giving, shipped to my house.
        Present for {party}, deliverd to my home. Top wish that's in stock, no doubling up with other givers.
        Go down {party}'s wish list to the first thing in stock that no one else is giving, and order it to my house.
        Can you order {party}'s top wish to my house? Pass over whatever's sold out or coming from somebody else.
        Gift order, home delivery: the first entry on {party}'s wish list neither out of stock nor being given by others.
    """


class WishList(Statement):
    """The writer lists the `items` that they would like as gifts, the most wanted first."""

    items: Names
    wordings = """
        My wish list, best first, is {items}.
        Gift ideas for me, top pick first: {items}.
        I ranked my gift wishes, best first: {items}.
        my bday wishes from #1 down are {items}.
        Shopping for me? First choice first: {items}.
        {items}: my wish list, top down.
        Gift hints, best one first: {items}.
        I made a wish list! Best to least, {items}.
        Gifts I want, from most to least: {items}.
        My wishes go {items}, in that order.
        wishlist, most wanted to least: {items}.
        Presents I'm hoping for, best to worst: {items}.
        From top wish down, it's {items}.
        In order of preference, I'd like {items}.
        {items} are my wishes, best first.
        I'm wishing for {items}, ranked from the top.
        I'd love, in this order, {items}.
        Gifts I'd like, by priority: {items}.
        My birthdy list, top choice first: {items}.
        Starting with my top wish: {items}.
        for gifts i want {items}, in that order.
        Wish list, favorites frist: {items}.
        Here's my gift list, ranked: {items}.
        What do I want? Favorite first: {items}.
    """


class GivingIt(Statement):
    """The writer's latest word: they are giving `party` the `item` as a gift."""

    party: Name
    item: Name
    wordings = """
        I'm giving {party} the {item}.
        I kept the {item} to give {party}.
        I went ahead with {party}'s {item}.
        I will give {party} the {item}.
        Dibs on the {item} for {party}.
        I chose the {item} for {party}.
        Couldn't resist the {item} for {party}.
        I won't lie, I got {party} the {item}.
        Me, get {party} the {item}? Yes.
        My {item} for {party} is a go.
        The {item} is my presant to {party}.
        I bought {party} the {item}.
        {party} gets my {item} after all.
        Sorry, I got {party} the {item}.
        Count on me for {party}'s {item}.
        didnt wait, got {party} the {item}.
        fyi im getting {party} the {item}.
        The {item} for {party} is my treat.
        Turns out I'm giving {party} the {item}.
        The {item} is my gift to {party}.
        No secret: I got {party} the {item}.
        The {item} for {party}? From me.
        {party} will recieve my {item}.
        I'm still giving {party} the {item}.
    """


class NotGivingIt(Statement):
    """The writer's latest word: they are not giving `party` the `item` after all."""

    party: Name
    item: Name
    wordings = """
        I won't be giving {party} the {item} after all.
        I returned the {item} meant for {party}.
        I backed out of getting {party}'s {item}.
        I said I'd give {party} the {item}, but won't.
        Dropping my dibs on the {item} for {party}.
        I decided against the {item} for {party}.
        Couldn't swing the {item} for {party}.
        I won't lie, I'm not getting {party} the {item}.
        Me, get {party} the {item}? Not anymore.
        My {item} for {party} is a no-go.
        The {item} is out as my presant to {party}.
        I bought {party} socks, not the {item}.
        {party} gets no {item} from me after all.
        Sorry, I can't get {party} the {item}.
        Count me out for {party}'s {item}.
        didnt get {party} the {item}, and wont.
        fyi im not getting {party} the {item}.
        The {item} for {party} was my plan. It's off.
        Turns out I'm not giving {party} the {item}.
        The {item} isn't my gift to {party} now.
        No {item} from me: I got {party} a card.
        The {item} for {party}? Not from me.
        {party} won't recieve my {item}.
        I'm no longer giving {party} the {item}.
    """


class SpendUpTo(Statement):
    """The gift may cost at most `cents`, so anything costlier is passed over."""

    cents: Money
    wordings = """
        Skip anything that costs over {cents}.
        Stick to presents of up to {cents}.
        pls spend no more then {cents} on the gift.
        Gift ceiling, {cents}. Skip pricier ones.
        gift can be {cents} tops.
        Gifts pricier than {cents} are out.
        Let's cap the presant at {cents}.
        {cents} is the most the present can cost.
        A nice gift, but {cents} at the very most.
        {cents} or under for the present.
        Money's tight, so no gift above {cents}.
        The gift's price is not to exceed {cents}.
        Keep the gift to {cents} or less.
        Over {cents}? Pick a different gift.
        Choose among gifts costing {cents} or less.
        How much for the gift? At most {cents}.
        Anything beyond {cents} is too much for a gift.
        Is a gift above {cents}? Then pass it over.
        Gift budget: {cents} max.
        nothing over {cents} for the gift.
        Spending limit for the gift is {cents}.
        Up to {cents} is fine for a gift, no more.
        Only gifts at or under {cents}, please.
        Don't go past {cents} on the gift.
    """
