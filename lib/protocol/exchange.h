#pragma once

#include <functional>
#include <map>

#include "protocol/payload.h"

namespace sheaf {

struct Refusal {
  std::string cause;
  bool passing = false;  ///< Whether the same request may work later: nobody answered, or a server is busy.
};

template <class T>
using Answer = tl::expected<T, Refusal>;

inline tl::unexpected<Refusal> refusal(std::string cause) {
  return tl::unexpected(Refusal{std::move(cause), false});
}

inline tl::unexpected<Refusal> not_now(std::string cause) {
  return tl::unexpected(Refusal{std::move(cause), true});
}

/// What a stanza of type `error` says.
Refusal read_error(const Stanza& stanza);
Element error_for(const Refusal& why);

/// Pairs requests with their answers, and hands each payload that arrives to whoever waits for its kind.
/// `from` is empty for a client, and is the component's own address otherwise.
class Exchange {
 public:
  static constexpr Seconds usual_patience{10};
  template <class Request>
  using Reply = std::function<void(Answer<typename Request::Answer>)>;

  explicit Exchange(std::function<void(const Stanza&)> send) : send_(std::move(send)) {}

  void send(const Stanza& stanza) { send_(stanza); }
  /// False for a presence or message that has no payload of Sheaf's, which is left to the caller.
  bool receive(const Stanza& stanza);
  /// Gives up on requests that have waited too long. Call it about once a second.
  void expire(Instant now);
  /// Gives up on every request, as when the connection is lost.
  void abandon(const std::string& cause);

  /// Sends an IQ. Only `to` can answer it.
  void ask_with(const Jid& from, const Jid& to, Element query,
                std::function<void(Answer<const Stanza*>)> done, Seconds patience = usual_patience,
                const char* type = "set");

  template <class Request>
  void ask(const Jid& from, const Jid& to, const Request& request, Reply<Request> done,
           Seconds patience = usual_patience) {
    using Wanted = typename Request::Answer;
    const auto read = [done = std::move(done)](Answer<const Stanza*> answer) {
      if (!answer) return done(tl::unexpected(answer.error()));
      const Element* element = (*answer)->child(Wanted::tag, sheaf_xmlns);
      if (element == nullptr) return done(refusal("the answer is empty"));
      done(read_payload<Wanted>(*element).map_error([](std::string cause) { return Refusal{cause}; }));
    };
    ask_with(from, to, write_payload(request), read, patience);
  }

  template <class Notice>
  void tell(const Jid& from, const Jid& to, const Notice& notice, const char* type = "headline") {
    send_({.type = type, .from = from, .to = to, .children = {write_payload(notice)}});
  }

  /// `handler` may reply later. An Error that it throws is sent as a refusal.
  template <class Request>
  void serve(std::function<void(const Stanza&, Request, Reply<Request>)> handler) {
    requests_[Request::tag] = [this, handler = std::move(handler)](const Stanza& stanza,
                                                                   const Element& query) {
      const Stanza envelope{Stanza::Kind::iq, "result", stanza.id, answerer(stanza), stanza.from};
      const Reply<Request> reply = [this, envelope](Answer<typename Request::Answer> answer) {
        answer ? accept(envelope, write_payload(*answer)) : refuse(envelope, answer.error());
      };
      const auto served = attempt([&] { handler(stanza, or_fail(read_payload<Request>(query)), reply); });
      if (!served) reply(refusal(served.error()));
    };
  }

  /// A notice that cannot be read is dropped.
  template <class Notice>
  void hear(std::function<void(const Stanza&, Notice)> handler) {
    notices_[Notice::tag] = [handler = std::move(handler)](const Stanza& stanza, const Element& element) {
      if (auto notice = read_payload<Notice>(element)) handler(stanza, std::move(*notice));
    };
  }

 private:
  using Handlers = std::map<std::string, std::function<void(const Stanza&, const Element&)>, std::less<>>;

  struct Pending {
    Jid asked;
    std::function<void(Answer<const Stanza*>)> done;
    Seconds patience;
    Instant deadline = never;  ///< Set by the first `expire` that sees it.
  };

  static Jid answerer(const Stanza& request) { return request.to.local().empty() ? request.to : Jid(); }
  void receive_request(const Stanza& stanza);
  void accept(Stanza envelope, Element answer);
  void refuse(Stanza envelope, const Refusal& why);

  std::function<void(const Stanza&)> send_;
  std::map<std::string, Pending> pending_;
  std::uint64_t last_id_ = 0;
  Handlers requests_;
  Handlers notices_;
};

}  // namespace sheaf
