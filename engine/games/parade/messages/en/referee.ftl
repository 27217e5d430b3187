parade-missed-card = { $seat } played { $played_card } and must also take { $cards }.
parade-wrong-card = { $seat } played { $played_card }, which does not take { $cards }. That belongs in the parade.
parade-wrong-place = { $seat } played { $card }, which must go at the growing end of the parade.
parade-clear-others = { $count } cards by { $seat } could be the keep. Leave the two that are kept, and clear the others away.
