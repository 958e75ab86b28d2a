-- The shard's one UI package, whose `slot` is 1. `shipped` is as it is in `ages`.
CREATE TABLE IF NOT EXISTS ui_package (
  slot BIGINT PRIMARY KEY,
  live_release BIGINT NOT NULL,
  shipped VARBINARY(64) NOT NULL,
  FOREIGN KEY (live_release) REFERENCES releases (id)
) ENGINE InnoDB;
