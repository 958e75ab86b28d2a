#pragma once

#include <deque>

#include "shard-server/desk.h"

namespace sheaf {

/// Sends avatars to instances, and takes their invitations and resets.
class Linking {
 public:
  explicit Linking(Desk& desk);

  /// Loads the instances whose rooms Jabber clients must always find.
  void open_standing_instances();

 private:
  /// A ticket given in the last minute.
  struct Passage {
    Instant time;
    AvatarId avatar{};
    InstanceId from;  ///< Where the book lay, if it was by a book.
    InstanceId to;
    AgeUri age;
  };

  /// A request for a link, until it has its ticket.
  struct Traveller {
    Jid jid;
    Link request;
    std::optional<Book> book;
    Exchange::Reply<Link> reply;
  };

  void link(const Jid& account, const Traveller& traveller);
  void choose_public(const Traveller& traveller, Destination destination);
  void join_friend(const Traveller& traveller, const Destination& own);
  void admit(const Traveller& traveller, const Destination& destination);
  /// With those on their way, and without the avatar itself.
  std::set<AvatarId> others_in(const InstanceId& instance, AvatarId avatar) const;
  bool is_of_party(const Passage& passage, const Traveller& traveller) const;

  void invite(const Jid& account, const Invite& request, const Exchange::Reply<Invite>& reply);
  void reset(const Jid& account, const Reset& request, const Exchange::Reply<Reset>& reply);
  void list_ages(const Jid& account, const ListAges& request, const Exchange::Reply<ListAges>& reply);
  OpenInstance order_for(const Destination& destination) const;
  std::optional<Release> installed(const AgeUri& age) const;

  Desk& desk_;
  std::map<std::string, Book> books_;  ///< The last one that each avatar used, by its name.
  std::deque<Passage> passages_;
  std::set<InstanceId> resetting_;
};

}  // namespace sheaf
