-- A row of `avatars` may also be a group, whose name starts with #, or someone who writes from Jabber, whose name
-- is their JID. The shard-server fills in `address` and `likeness` where they are missing. `looks` is JSON.
-- Times are Unix times.
ALTER TABLE avatars
  MODIFY name VARCHAR(255) NOT NULL,
  ADD address VARBINARY(1023) UNIQUE,
  ADD likeness VARBINARY(3000),
  ADD looks TEXT,
  ADD played DOUBLE NOT NULL DEFAULT 0,
  ADD seconds_played DOUBLE NOT NULL DEFAULT 0,
  ADD KEY (likeness),
  ADD KEY (account, played);

-- Two people are friends when each has a row for the other.
CREATE TABLE IF NOT EXISTS wishes (
  person BIGINT,
  other BIGINT,
  PRIMARY KEY (person, other),
  KEY (other)
) ENGINE InnoDB;

-- By name, since a guest in a room has nothing else.
CREATE TABLE IF NOT EXISTS ignored (
  avatar BIGINT,
  folded_name VARBINARY(3000),
  name VARCHAR(255) NOT NULL,
  PRIMARY KEY (avatar, folded_name)
) ENGINE InnoDB CHARACTER SET utf8mb4;

-- `joined` is 0 for one who is only invited. `chosen` is when the avatar last joined it or linked with it.
CREATE TABLE IF NOT EXISTS members (
  party BIGINT,
  avatar BIGINT,
  joined DOUBLE NOT NULL,
  chosen DOUBLE NOT NULL,
  PRIMARY KEY (party, avatar),
  KEY (avatar)
) ENGINE InnoDB;

-- Each reader and the writer hold a copy. `correspondent` is the other person or the group.
-- It and `author` are 0 in a notice of the shard's own.
CREATE TABLE IF NOT EXISTS letters (
  id BIGINT PRIMARY KEY AUTO_INCREMENT,
  holder BIGINT NOT NULL,
  correspondent BIGINT NOT NULL,
  author BIGINT NOT NULL,
  time DOUBLE NOT NULL,
  unread BIGINT NOT NULL,
  text TEXT NOT NULL,
  KEY (holder, unread, id),
  KEY (holder, correspondent, id),
  KEY (unread, time)
) ENGINE InnoDB CHARACTER SET utf8mb4;

-- Stays in company. `went` is far in the future while one lasts.
CREATE TABLE IF NOT EXISTS visits (
  id BIGINT PRIMARY KEY AUTO_INCREMENT,
  avatar BIGINT NOT NULL,
  instance VARBINARY(32) NOT NULL,
  came DOUBLE NOT NULL,
  went DOUBLE NOT NULL,
  KEY (avatar, went),
  KEY (instance, went),
  KEY (went)
) ENGINE InnoDB;

CREATE TABLE IF NOT EXISTS reports (
  id BIGINT PRIMARY KEY AUTO_INCREMENT,
  json MEDIUMTEXT NOT NULL
) ENGINE InnoDB CHARACTER SET utf8mb4;

-- A guest who goes through a book with the party may stay, on the word of whoever first asked them in.
ALTER TABLE invitations
  ADD by_book BIGINT NOT NULL DEFAULT 0,
  ADD KEY (instance);

-- An instance's `owner` may now be a group. A public age's further instances have -1, -2 and so on.
ALTER TABLE instances
  ADD KEY by_owner (owner);
