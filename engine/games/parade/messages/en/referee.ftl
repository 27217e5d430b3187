parade-missed-card = { $seat } played { $played_card } and must also take { $cards }.
parade-wrong-card = { $seat } played { $played_card }, which does not take { $cards }. That belongs in the parade.
parade-wrong-place = { $seat } played { $card }, which must go at the growing end of the parade.
parade-clear-others = { $count } cards by { $seat } could be the keep. Leave the two that are kept, and clear the others away.
parade-traded =
    { $count ->
        [one] { $cards } was moved to another place in the parade.
       *[other] These cards traded places in the parade: { $cards }.
    } The parade keeps the order in which its cards were laid.
parade-doubt-cards =
    It is unclear whose collection { $count ->
        [one] one card belongs
       *[other] { $count } cards belong
    } to.
parade-doubt-keep = { $seat } showed the whole hand, so it is unclear which two cards were kept.
