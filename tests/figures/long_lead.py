"""A fictional story whose lead has over 40 words, as many real ones do."""

LONG_LEAD = (
    "Under pressure from farmers in the northern provinces, Prime Minister Margaret Thorncastle "
    "agreed on Tuesday to cut taxes on diesel and fertiliser, abandoning a budget plan that her "
    "finance minister had defended in Parliament for three weeks while tractors blocked the "
    "roads into Port Averill.\n\n"
    "The taxes were to have raised $1.2 billion a year for flood defences. Thorncastle said that "
    "the money would now come from higher taxes on imported cars.\n\n"
    "The National Union of Growers welcomed the decision, but said that its members would keep "
    "their tractors on the roads until Parliament had voted. The vote is expected next month."
)
