#include "cli/mcp/protocol.h"

#include <algorithm>

#include "cli/mcp/tools.h"

namespace tafnt::cli::mcp {
namespace {

/// The newest first. All but the first start with "initialize".
constexpr std::string_view revisions[] = {"2026-07-28", "2025-11-25", "2025-06-18", "2024-11-05"};

enum Code {
  parse_error = -32700,
  invalid_request = -32600,
  method_not_found = -32601,
  invalid_params = -32602,
  unsupported_revision = -32022,
};

Json error(Code code, const std::string& message) {
  return {{"error", {{"code", code}, {"message", message}}}};
}

/// Null unless `object` is one, and has that key.
const Json& member(const Json& object, const char* key) {
  static const Json absent;
  return object.contains(key) ? object[key] : absent;
}

Json server_info() { return {{"name", "tafnt"}, {"version", TAFNT_VERSION}}; }

Json capabilities() { return {{"tools", Json::object()}}; }

/// The "result" of a request, or its "error".
Json outcome_of(const std::string& method, const Json& params, bool is_stateless) {
  if (method == "tools/list") {
    if (!member(params, "cursor").is_null()) {
      return error(invalid_params, "the list has one page, and no cursor");
    }
    return {{"result", {{"tools", list_tools()}}}};
  }
  if (method == "tools/call") {
    const Json& name = member(params, "name");
    const Json& arguments = member(params, "arguments");
    if (!name.is_string() || !(arguments.is_object() || arguments.is_null())) {
      return error(invalid_params, "a call takes a name, and an object of arguments");
    }
    const std::optional<Json> result = call_tool(name, arguments);
    return result ? Json{{"result", *result}}
                  : error(invalid_params, "there is no tool " + name.dump());
  }
  if (method == "server/discover") {
    return {{"result", {{"supportedVersions", revisions}, {"capabilities", capabilities()}}}};
  }
  if (method == "initialize" && !is_stateless) {
    const Json& wanted = member(params, "protocolVersion");
    if (!wanted.is_string()) return error(invalid_params, "protocolVersion is required");
    const bool is_known =
        std::ranges::count(std::span(revisions).subspan(1), wanted.get<std::string>()) != 0;
    return {{"result",
             {{"protocolVersion", is_known ? wanted : Json(revisions[1])},
              {"capabilities", capabilities()},
              {"serverInfo", server_info()}}}};
  }
  if (method == "ping" && !is_stateless) return {{"result", Json::object()}};
  return error(method_not_found, "there is no method " + method);
}

Json serve(const std::string& method, const Json& params) {
  const Json& meta = member(params, "_meta");
  const Json& revision = member(meta, "io.modelcontextprotocol/protocolVersion");
  if (revision.is_string() && std::ranges::count(revisions, revision.get<std::string>()) == 0) {
    Json refusal = error(unsupported_revision, "this protocol version is not supported");
    refusal["error"]["data"] = {{"supported", revisions}, {"requested", revision}};
    return refusal;
  }
  const bool is_stateless = !revision.is_null() || method == "server/discover";
  if (is_stateless && !(revision.is_string() &&
                        member(meta, "io.modelcontextprotocol/clientCapabilities").is_object())) {
    return error(invalid_params,
                 "_meta must have the protocol version and the client's capabilities");
  }
  Json outcome = outcome_of(method, params, is_stateless);
  if (!is_stateless || !outcome.contains("result")) return outcome;

  constexpr int hour_in_milliseconds = 3'600'000;
  Json& result = outcome["result"];
  result.update({{"resultType", "complete"},
                 {"_meta", {{"io.modelcontextprotocol/serverInfo", server_info()}}}});
  if (method != "tools/call") {
    result.update({{"ttlMs", hour_in_milliseconds}, {"cacheScope", "public"}});
  }
  return outcome;
}

std::string reply(const Json& id, const Json& outcome) {
  Json message = {{"jsonrpc", "2.0"}};
  if (id.is_string() || id.is_number_integer()) message["id"] = id;
  message.update(outcome);
  return message.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

}  // namespace

std::string answer(std::string_view message) {
  if (message.size() > longest_message) {
    return reply({}, error(invalid_request, "the message passes the limit of " +
                                                std::to_string(longest_message) + " bytes"));
  }
  if (message.find_first_not_of(" \t\r") == std::string_view::npos) return {};
  // Values are copied by recursion, and an object's keys are searched in turn.
  constexpr int deepest = 32;
  constexpr int most_keys = 1000;
  int keys = 0;
  bool is_modest = true;
  const auto keeps = [&](int depth, Json::parse_event_t event, const Json& /*value*/) {
    keys += event == Json::parse_event_t::key || event == Json::parse_event_t::object_start;
    is_modest &= depth <= deepest && keys <= most_keys;
    return is_modest;
  };
  const Json request = Json::parse(message, keeps, false);
  if (!is_modest) {
    return reply({}, error(invalid_request, "the message nests too deep, or has too many keys"));
  }
  if (request.is_discarded()) return reply({}, error(parse_error, "the message is not JSON"));

  const Json& id = member(request, "id");
  const Json& method = member(request, "method");
  const Json& params = member(request, "params");
  if (method.is_null() && (request.contains("result") || request.contains("error"))) return {};
  const bool has_sound_id = !request.contains("id") || id.is_string() || id.is_number_integer();
  if (member(request, "jsonrpc") != "2.0" || !method.is_string() || !has_sound_id) {
    return reply(id, error(invalid_request, "this is not a JSON-RPC 2.0 request"));
  }
  if (id.is_null()) return {};  // A notification.
  if (!params.is_object() && !params.is_null()) {
    return reply(id, error(invalid_params, "params must be an object"));
  }
  return reply(id, serve(method, params));
}

}  // namespace tafnt::cli::mcp
