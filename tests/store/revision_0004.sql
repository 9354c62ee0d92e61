BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE collected (
	collection_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	genre VARCHAR(32) NOT NULL, 
	puzzle TEXT NOT NULL, 
	fingerprint VARCHAR(64) NOT NULL, 
	size VARCHAR(16) NOT NULL, 
	title TEXT NOT NULL, 
	head_start JSON, 
	verdict VARCHAR(16), 
	level VARCHAR(16), 
	CONSTRAINT pk_collected PRIMARY KEY (collection_id, number), 
	CONSTRAINT fk_collected_collection_id FOREIGN KEY(collection_id) REFERENCES collections (id) ON DELETE CASCADE
);
INSERT INTO "collected" VALUES('MsdggTtQmmYYs5pr',1,'net','2x1:14','ee147123e3a7350d70a09a37fe582f91d1b3b7850920dbecffbb3b6147b5ca17','2x1','',NULL,NULL,NULL);
INSERT INTO "collected" VALUES('MsdggTtQmmYYs5pr',2,'slitherlink','3.2/1..','12f5c5bb4c0d4620e3ff9dc8ba1b60b5ae3d99405e022574225e0c1557253337','3x2','',NULL,NULL,NULL);
CREATE TABLE collections (
	id VARCHAR(32) NOT NULL, 
	player_id VARCHAR(32) NOT NULL, 
	fingerprint VARCHAR(64) NOT NULL, 
	title TEXT NOT NULL, 
	problems JSON NOT NULL, 
	problem_count INTEGER NOT NULL, 
	opened_ms BIGINT NOT NULL, 
	CONSTRAINT pk_collections PRIMARY KEY (id), 
	CONSTRAINT uq_collections_player_id_fingerprint UNIQUE (player_id, fingerprint), 
	CONSTRAINT fk_collections_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "collections" VALUES('MsdggTtQmmYYs5pr','SFo6dUUioBVg2bOw','0ee4ad23548bc56aaf29c5a8a2c825c1a3fb633b6453574e748e78400ad40750','Old','[]',0,1798188632471);
CREATE TABLE events (
	game_id VARCHAR(32) NOT NULL, 
	sequence INTEGER NOT NULL, 
	command_id VARCHAR(64), 
	at_ms BIGINT NOT NULL, 
	event JSON NOT NULL, 
	CONSTRAINT pk_events PRIMARY KEY (game_id, sequence), 
	CONSTRAINT uq_events_game_id_command_id UNIQUE (game_id, command_id), 
	CONSTRAINT fk_events_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES('p1pF7xbWrobx2Kgr',0,NULL,1798188632341,'{"kind": "helper", "techniques": ["clue count", "dot"], "help": ["helper"]}');
CREATE TABLE games (
	id VARCHAR(32) NOT NULL, 
	player_id VARCHAR(32) NOT NULL, 
	format INTEGER NOT NULL, 
	genre VARCHAR(32) NOT NULL, 
	puzzle TEXT NOT NULL, 
	size VARCHAR(16) NOT NULL, 
	verdict VARCHAR(16) NOT NULL, 
	solution TEXT, 
	level VARCHAR(16), 
	options JSON NOT NULL, 
	elapsed_ms BIGINT NOT NULL, 
	created_ms BIGINT NOT NULL, 
	played_ms BIGINT NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('p1pF7xbWrobx2Kgr','SFo6dUUioBVg2bOw',1,'slitherlink','3.2/1..','3x2','unique','xxx/..x','easy','{}',0,1798188632341,1798188632341);
CREATE TABLE glyphs (
	player_id VARCHAR(32) NOT NULL, 
	id VARCHAR(32) NOT NULL, 
	shape BLOB NOT NULL, 
	sign VARCHAR(1) NOT NULL, 
	taught_ms BIGINT NOT NULL, 
	CONSTRAINT pk_glyphs PRIMARY KEY (player_id, id), 
	CONSTRAINT fk_glyphs_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE match_events (
	match_id VARCHAR(32) NOT NULL, 
	sequence INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	command_id VARCHAR(64), 
	event JSON NOT NULL, 
	CONSTRAINT pk_match_events PRIMARY KEY (match_id, sequence), 
	CONSTRAINT uq_match_events_match_id_seat_command_id UNIQUE (match_id, seat, command_id), 
	CONSTRAINT fk_match_events_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "match_events" VALUES('waWMv8P7D1Fysi5g',0,0,'c0','{"kind": "scored", "seat": 0, "t": 11, "slot": {"at": [0, 0, 4, 0], "earlier": 0}, "value": 1, "amount": 3, "unseen_by": [1]}');
INSERT INTO "match_events" VALUES('waWMv8P7D1Fysi5g',1,0,'c1','{"kind": "scored", "seat": 0, "t": 14, "slot": {"at": [0, 0, 4, 0], "earlier": 1}, "value": 2, "amount": 2, "unseen_by": [1]}');
INSERT INTO "match_events" VALUES('waWMv8P7D1Fysi5g',2,0,'c2','{"kind": "scored", "seat": 0, "t": 16, "slot": {"at": [0, 0, 0, 2], "earlier": 0}, "value": 1, "amount": 1, "unseen_by": [1]}');
INSERT INTO "match_events" VALUES('waWMv8P7D1Fysi5g',3,0,'c3','{"kind": "scored", "seat": 0, "t": 19, "slot": {"at": [4, 0, 6, 0], "earlier": 0}, "value": 1, "amount": 2, "unseen_by": [1]}');
INSERT INTO "match_events" VALUES('waWMv8P7D1Fysi5g',4,0,'c4','{"kind": "scored", "seat": 0, "t": 21, "slot": {"at": [4, 0, 6, 0], "earlier": 1}, "value": 2, "amount": 1, "unseen_by": [1]}');
INSERT INTO "match_events" VALUES('waWMv8P7D1Fysi5g',5,0,'c5','{"kind": "scored", "seat": 0, "t": 23, "slot": {"at": [6, 0, 6, 5], "earlier": 0}, "value": 1, "amount": 2, "unseen_by": [1]}');
INSERT INTO "match_events" VALUES('waWMv8P7D1Fysi5g',6,0,'c6','{"kind": "scored", "seat": 0, "t": 25, "slot": {"at": [6, 0, 6, 5], "earlier": 1}, "value": 2, "amount": 1, "unseen_by": [1]}');
INSERT INTO "match_events" VALUES('waWMv8P7D1Fysi5g',7,0,'c7','{"kind": "scored", "seat": 0, "t": 28, "slot": {"at": [0, 2, 3, 2], "earlier": 0}, "value": 1, "amount": 4, "unseen_by": [1]}');
INSERT INTO "match_events" VALUES('waWMv8P7D1Fysi5g',8,0,'c8','{"kind": "scored", "seat": 0, "t": 30, "slot": {"at": [0, 2, 3, 2], "earlier": 1}, "value": 2, "amount": 3, "unseen_by": [1]}');
INSERT INTO "match_events" VALUES('waWMv8P7D1Fysi5g',9,0,'c9','{"kind": "scored", "seat": 0, "t": 32, "slot": {"at": [0, 2, 0, 4], "earlier": 0}, "value": 1, "amount": 2, "unseen_by": [1]}');
INSERT INTO "match_events" VALUES('waWMv8P7D1Fysi5g',10,0,'c10','{"kind": "scored", "seat": 0, "t": 35, "slot": {"at": [0, 2, 0, 4], "earlier": 1}, "value": 2, "amount": 1, "unseen_by": [1]}');
INSERT INTO "match_events" VALUES('waWMv8P7D1Fysi5g',11,0,'c11','{"kind": "scored", "seat": 0, "t": 37, "slot": {"at": [3, 2, 5, 2], "earlier": 0}, "value": 1, "amount": 2, "unseen_by": [1]}');
INSERT INTO "match_events" VALUES('waWMv8P7D1Fysi5g',12,0,'c12','{"kind": "scored", "seat": 0, "t": 39, "slot": {"at": [3, 2, 5, 2], "earlier": 1}, "value": 2, "amount": 1, "unseen_by": [1]}');
INSERT INTO "match_events" VALUES('waWMv8P7D1Fysi5g',13,0,'c13','{"kind": "scored", "seat": 0, "t": 41, "slot": {"at": [0, 4, 2, 4], "earlier": 0}, "value": 1, "amount": 3, "unseen_by": [1]}');
INSERT INTO "match_events" VALUES('waWMv8P7D1Fysi5g',14,0,'c14','{"kind": "scored", "seat": 0, "t": 43, "slot": {"at": [0, 4, 2, 4], "earlier": 1}, "value": 2, "amount": 2, "unseen_by": [1]}');
INSERT INTO "match_events" VALUES('waWMv8P7D1Fysi5g',15,0,'c15','{"kind": "scored", "seat": 0, "t": 46, "slot": {"at": [0, 4, 0, 6], "earlier": 0}, "value": 1, "amount": 2, "unseen_by": [1]}');
INSERT INTO "match_events" VALUES('waWMv8P7D1Fysi5g',16,0,'c16','{"kind": "scored", "seat": 0, "t": 48, "slot": {"at": [0, 4, 0, 6], "earlier": 1}, "value": 2, "amount": 1, "unseen_by": [1]}');
INSERT INTO "match_events" VALUES('waWMv8P7D1Fysi5g',17,0,'c17','{"kind": "scored", "seat": 0, "t": 50, "slot": {"at": [2, 4, 4, 4], "earlier": 0}, "value": 1, "amount": 1, "unseen_by": [1]}');
INSERT INTO "match_events" VALUES('waWMv8P7D1Fysi5g',18,0,'c18','{"kind": "scored", "seat": 0, "t": 52, "slot": {"at": [1, 5, 6, 5], "earlier": 0}, "value": 1, "amount": 2, "unseen_by": [1]}');
INSERT INTO "match_events" VALUES('waWMv8P7D1Fysi5g',19,0,'c19','{"kind": "scored", "seat": 0, "t": 54, "slot": {"at": [1, 5, 6, 5], "earlier": 1}, "value": 2, "amount": 1, "unseen_by": [1]}');
INSERT INTO "match_events" VALUES('waWMv8P7D1Fysi5g',20,0,'c20','{"kind": "scored", "seat": 0, "t": 56, "slot": {"at": [0, 6, 2, 6], "earlier": 0}, "value": 1, "amount": 1, "unseen_by": [1]}');
INSERT INTO "match_events" VALUES('waWMv8P7D1Fysi5g',21,0,'c21','{"kind": "scored", "seat": 0, "t": 58, "slot": {"at": [2, 6, 4, 6], "earlier": 0}, "value": 1, "amount": 1, "unseen_by": [1]}');
CREATE TABLE matches (
	id VARCHAR(32) NOT NULL, 
	genre VARCHAR(32) NOT NULL, 
	level VARCHAR(16) NOT NULL, 
	puzzle TEXT NOT NULL, 
	solution TEXT NOT NULL, 
	rules JSON NOT NULL, 
	seats JSON NOT NULL, 
	created_ms BIGINT NOT NULL, 
	CONSTRAINT pk_matches PRIMARY KEY (id)
);
INSERT INTO "matches" VALUES('waWMv8P7D1Fysi5g','bridges','gentle','3...4.4/......./5..4.2./......./6.3.1../.2....4/3.2.1..','0,0,0,2,1 0,0,4,0,2 0,2,0,4,2 0,2,3,2,2 0,4,0,6,2 0,4,2,4,2 0,6,2,6,1 1,5,6,5,2 2,4,4,4,1 2,6,4,6,1 3,2,5,2,2 4,0,6,0,2 6,0,6,5,2','{"penalty_ms_per_point": 10000, "rising_penalties": true}','[{"id": "SFo6dUUioBVg2bOw", "name": "Ann", "skill": null}, {"id": "n6NE3yMKB8vBfu6l", "name": "Heron", "skill": null}]',1798188632714);
CREATE TABLE players (
	id VARCHAR(32) NOT NULL, 
	secret_hash VARCHAR(64) NOT NULL, 
	created_ms BIGINT NOT NULL, 
	CONSTRAINT pk_players PRIMARY KEY (id), 
	CONSTRAINT uq_players_secret_hash UNIQUE (secret_hash)
);
INSERT INTO "players" VALUES('SFo6dUUioBVg2bOw','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0',1798188632336);
INSERT INTO "players" VALUES('n6NE3yMKB8vBfu6l','f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964',1798188632626);
CREATE TABLE results (
	game_id VARCHAR(32) NOT NULL, 
	elapsed_ms BIGINT NOT NULL, 
	help JSON NOT NULL, 
	category VARCHAR(32) NOT NULL, 
	finished_ms BIGINT NOT NULL, 
	CONSTRAINT pk_results PRIMARY KEY (game_id), 
	CONSTRAINT fk_results_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE rooms (
	code VARCHAR(8) NOT NULL, 
	roster JSON NOT NULL, 
	is_playing BOOLEAN NOT NULL, 
	changed_ms BIGINT NOT NULL, 
	CONSTRAINT pk_rooms PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('3K963K','{"settings": {"genre": "bridges", "level": "gentle", "size": "7x7", "rising_penalties": true}, "is_quick": false, "seats": [{"id": "SFo6dUUioBVg2bOw", "name": "Ann", "skill": null}, {"id": "n6NE3yMKB8vBfu6l", "name": "Heron", "skill": null}], "wins": {"SFo6dUUioBVg2bOw": 1}, "match_id": "waWMv8P7D1Fysi5g", "is_playing": false}',0,1798188632777);
CREATE TABLE scan_files (
	scan_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	pages_read INTEGER NOT NULL, 
	page_count INTEGER NOT NULL, 
	data BLOB NOT NULL, 
	CONSTRAINT pk_scan_files PRIMARY KEY (scan_id, number), 
	CONSTRAINT fk_scan_files_scan_id FOREIGN KEY(scan_id) REFERENCES scans (id) ON DELETE CASCADE
);
CREATE TABLE scan_puzzles (
	scan_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	genre VARCHAR(32) NOT NULL, 
	puzzle TEXT NOT NULL, 
	size VARCHAR(16) NOT NULL, 
	origin TEXT NOT NULL, 
	state VARCHAR(16) NOT NULL, 
	evidence BLOB NOT NULL, 
	backdrop BLOB NOT NULL, 
	CONSTRAINT pk_scan_puzzles PRIMARY KEY (scan_id, number), 
	CONSTRAINT fk_scan_puzzles_scan_id FOREIGN KEY(scan_id) REFERENCES scans (id) ON DELETE CASCADE
);
CREATE TABLE scans (
	id VARCHAR(32) NOT NULL, 
	player_id VARCHAR(32) NOT NULL, 
	version VARCHAR(32) NOT NULL, 
	title TEXT NOT NULL, 
	file_count INTEGER NOT NULL, 
	problems JSON NOT NULL, 
	created_ms BIGINT NOT NULL, 
	CONSTRAINT pk_scans PRIMARY KEY (id), 
	CONSTRAINT fk_scans_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE INDEX ix_games_player_id ON games (player_id);
CREATE INDEX ix_rooms_is_playing ON rooms (is_playing);
CREATE INDEX ix_collected_fingerprint ON collected (fingerprint);
CREATE INDEX ix_scans_player_id ON scans (player_id);
CREATE INDEX ix_scans_created_ms ON scans (created_ms);
COMMIT;
