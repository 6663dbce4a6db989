-- The places in the ranking that were given no prize, because their players had been banned.
CREATE TABLE draw_passes (
    place BIGINT PRIMARY KEY,
    ticket TEXT NOT NULL,
    prize BIGINT NOT NULL REFERENCES prizes
);

CREATE UNIQUE INDEX draw_places_by_award ON draw_places (award);
