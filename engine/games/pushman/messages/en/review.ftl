pushman-fact-discard = changes no row
pushman-fact-row =
    { $influence ->
        [taken] takes the row's influence
        [given] hands the row's influence to { $seat }
        [tied] leaves the row's influence to nobody
       *[same] leaves the influence as it is
    } (own score { $own }, others { $others })
