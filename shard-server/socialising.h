#pragma once

#include "shard-server/desk.h"

namespace sheaf {

/// Serves what players ask about avatars: their own, their friends and groups, and their letters.
class Socialising {
 public:
  Socialising(Loop& loop, Desk& desk);

  /// Asks the host where everyone is, for when its reports may have been missed.
  void find_everyone();

 private:
  /// News, before its contacts have their places.
  struct Tidings {
    News news;
    std::vector<Person> contacts;
    Seconds played{0};
  };

  static Tidings gather(Clerk& clerk, const Person& avatar, std::int64_t after);
  News with_places(Tidings tidings) const;

  /// Serves a request that the Clerk alone can answer, given the sender's avatar.
  template <class Request>
  void serve(bool is_paced,
             std::function<typename Request::Answer(Clerk&, const Person&, const Request&)> rule);
  void sign_in(const Jid& account, const SignIn& request, const Exchange::Reply<SignIn>& reply);
  void complain(const Jid& account, const Complain& request, const Exchange::Reply<Complain>& reply);
  void take_moves(const std::vector<Whereabouts>& moves);
  /// Adds to the time played of everyone in play.
  void count_time();

  Desk& desk_;
  std::set<AvatarId> in_company_;  ///< Those whose visit the vault has been told of.
  Alarm counting_;
};

}  // namespace sheaf
