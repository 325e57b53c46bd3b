"""How amounts of money are written."""

# Listed, since letters beside a number can also scale it, as in 1.2k.
UNIT = (
    r"(?:us|ca?|au?|nz|hk|mx|nt|r|s)\$|\p{Sc}|bb|chips?|usdt?|eur|gbp|cad|aud|nzd|chf|sek|nok|dkk|isk|pln|czk|huf|ron"
    r"|bgn|rub|uah|try|ils|zar|brl|mxn|ars|clp|cop|pen|inr|jpy|cny|hkd|twd|krw|sgd|myr|thb|php|vnd|btc|eth"
    r"|(?:kr|fr|rs|zł|kč|ft|lei|руб|грн)\.?"
)
