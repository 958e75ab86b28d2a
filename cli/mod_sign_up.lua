-- A module for Prosody: sign-up by XEP-0077, for the names that a shard takes.

module:depends("register_ibr")

local reserved = module:get_option_set("reserved_accounts", {})
local longest = module:get_option_number("longest_account")

local function fault_of(name)
  if reserved:contains(name) then
    return ('the name "%s" is reserved'):format(name)
  end
  local _, characters = name:gsub("[^\128-\191]", "")
  local is_plain = name:find("^[%w_.\128-\255][%w_.\128-\255-]*$") and name:find("[%w\128-\255]")
  if characters > longest or not is_plain then
    return ("that cannot be an account's name: use up to %d letters, digits and - _ ."):format(longest)
  end
end

module:hook("user-registering", function(user)
  local fault = fault_of(user.username)
  if not fault then return end
  user.allowed, user.reason = false, fault
  -- Before the limit on sign-ups from one address, so that a slip does not count.
  return true
end, 1)
