-- Names and URIs are compared byte for byte. The program folds what should match more loosely.

CREATE TABLE IF NOT EXISTS avatars (
  id BIGINT PRIMARY KEY AUTO_INCREMENT,
  account VARBINARY(2047) NOT NULL,
  name VARCHAR(64) NOT NULL,
  folded_name VARBINARY(512) NOT NULL UNIQUE,
  last_instance VARBINARY(32)
) ENGINE InnoDB CHARACTER SET utf8mb4;

-- Every version of an age that has been installed. `facts`, `sources` and `module` are JSON.
CREATE TABLE IF NOT EXISTS releases (
  id BIGINT PRIMARY KEY AUTO_INCREMENT,
  facts TEXT NOT NULL,
  manifest MEDIUMTEXT NOT NULL,
  sources LONGTEXT NOT NULL,
  module LONGTEXT NOT NULL,
  layout LONGBLOB NOT NULL
) ENGINE InnoDB CHARACTER SET utf8mb4;

-- `shipped` is the hash of the files that came with Sheaf, and is empty once an admin installs another.
CREATE TABLE IF NOT EXISTS ages (
  uri VARBINARY(255) PRIMARY KEY,
  live_release BIGINT NOT NULL,
  shipped VARBINARY(64) NOT NULL,
  removed BIGINT NOT NULL DEFAULT 0,
  FOREIGN KEY (live_release) REFERENCES releases (id)
) ENGINE InnoDB;

-- `owner` is an avatar, or 0 for a public instance. `epoch` is its lease. The last three are JSON.
CREATE TABLE IF NOT EXISTS instances (
  id VARBINARY(32) PRIMARY KEY,
  age VARBINARY(255) NOT NULL,
  owner BIGINT NOT NULL,
  room VARBINARY(64) NOT NULL,
  seed VARBINARY(64) NOT NULL,
  epoch BIGINT NOT NULL DEFAULT 1,
  last_record BIGINT NOT NULL DEFAULT 0,
  play_time DOUBLE NOT NULL DEFAULT 0,
  timers LONGTEXT,
  origin LONGTEXT,
  calendar LONGTEXT,
  UNIQUE (age, owner)
) ENGINE InnoDB CHARACTER SET utf8mb4;

CREATE TABLE IF NOT EXISTS instance_values (
  instance VARBINARY(32),
  name VARBINARY(1024),
  json MEDIUMTEXT NOT NULL,
  PRIMARY KEY (instance, name)
) ENGINE InnoDB CHARACTER SET utf8mb4;

CREATE TABLE IF NOT EXISTS progress (
  instance VARBINARY(32),
  avatar BIGINT,
  json LONGTEXT NOT NULL,
  PRIMARY KEY (instance, avatar)
) ENGINE InnoDB CHARACTER SET utf8mb4;

CREATE TABLE IF NOT EXISTS own_states (
  avatar BIGINT,
  age VARBINARY(255),
  turn BIGINT NOT NULL,
  json MEDIUMTEXT NOT NULL,
  PRIMARY KEY (avatar, age)
) ENGINE InnoDB CHARACTER SET utf8mb4;

CREATE TABLE IF NOT EXISTS shared_values (
  age VARBINARY(255),
  name VARBINARY(1024),
  json MEDIUMTEXT NOT NULL,
  PRIMARY KEY (age, name)
) ENGINE InnoDB CHARACTER SET utf8mb4;

CREATE TABLE IF NOT EXISTS pages (
  avatar BIGINT,
  age VARBINARY(255),
  PRIMARY KEY (avatar, age)
) ENGINE InnoDB;

CREATE TABLE IF NOT EXISTS invitations (
  id BIGINT PRIMARY KEY AUTO_INCREMENT,
  guest BIGINT NOT NULL,
  inviter BIGINT NOT NULL,
  instance VARBINARY(32) NOT NULL,
  UNIQUE (guest, inviter, instance)
) ENGINE InnoDB;
