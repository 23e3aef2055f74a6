-- A database as schema 1 wrote it, with invented answers. Later versions must still open it.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE raters (
    study TEXT NOT NULL REFERENCES studies ON DELETE CASCADE,
    id TEXT NOT NULL,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    token TEXT NOT NULL,
    PRIMARY KEY (study, id),
    UNIQUE (study, name_key),
    UNIQUE (study, token)
);
INSERT INTO "raters" VALUES('33333333333333333333','r870a1b3d1735','Test','test','11111111111111111111111111111111');
CREATE TABLE ratings (
    study TEXT NOT NULL,
    rater TEXT NOT NULL,
    item TEXT NOT NULL,
    question TEXT NOT NULL,
    value INTEGER NOT NULL CHECK (value >= 1),
    PRIMARY KEY (study, rater, item, question),
    FOREIGN KEY (study, rater) REFERENCES raters ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO "ratings" VALUES('33333333333333333333','r870a1b3d1735','h01f07930f9db','clarity',2);
INSERT INTO "ratings" VALUES('33333333333333333333','r870a1b3d1735','ha6b4f6f7e8ac','clarity',5);
CREATE TABLE studies (
    code TEXT PRIMARY KEY,
    secret TEXT NOT NULL,
    created TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    closed INTEGER NOT NULL DEFAULT 0,
    content TEXT NOT NULL
);
INSERT INTO "studies" VALUES('33333333333333333333','22222222222222222222222222222222','2027-01-01 22:44:17',0,'{"title": "Ferries", "design_key": "clarity", "corpus": "Ports", "population": 1, "seed": 0, "systems": {"good": {}, "twin": {}, "odd": {}}, "stories": [{"id": "000", "text": "A ferry left Hull.", "references": ["Ferry leaves Hull port", "Boat quits Hull"], "items": [{"code": "ha6b4f6f7e8ac", "headline": "Ferry leaves Hull", "systems": ["good", "twin"], "scores": {"rouge1_recall": 57.1429}}, {"code": "h01f07930f9db", "headline": "=SUM(0); \"caf\u00e9\", -$5", "systems": ["odd"], "scores": {"rouge1_recall": 0.0}}]}]}');
COMMIT;
