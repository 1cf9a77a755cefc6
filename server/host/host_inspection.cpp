// The host's calls for an author's tools.
#include "memory/records/inspection.h"
#include "scenarios/loader/playbill.h"
#include "server/host/host.h"

namespace troupe {
namespace {

v1::ListStoriesResponse list_stories() {
  v1::ListStoriesResponse list;
  for (const std::string& name : shipped_story_names()) {
    const Playbill bill = read_playbill(shipped_story(name).value());
    v1::Story& story = *list.add_stories();
    story.set_name(name);
    story.set_title(bill.title);
    story.set_blurb(bill.blurb);
    story.set_player_role(bill.player_role);
    story.mutable_roles()->Assign(bill.roles.begin(), bill.roles.end());
    story.mutable_languages()->Assign(bill.languages.begin(), bill.languages.end());
  }
  return list;
}

}  // namespace

void Host::call(const v1::ListStoriesRequest& /*request*/, v1::ListStoriesResponse& response,
                Done done) {
  upkeep_([&response, done = std::move(done)] {
    static const v1::ListStoriesResponse stories = list_stories();
    response = stories;
    done({});
  });
}

void Host::call(const v1::GetDramaModelRequest& request, v1::DramaModel& response, Done done) {
  submit(community_id_in(request.name(), "name"), "name", request, response, std::move(done),
         [&](Resident& resident) { response = describe_drama(resident.session().community()); });
}

void Host::call(const v1::ListRelationsRequest& request, v1::ListRelationsResponse& response,
                Done done) {
  const AgentName name = agent_name_in(request.parent(), "parent");
  const auto size = static_cast<std::size_t>(page_size_in(request.page_size()));
  const auto first = static_cast<std::size_t>(position_in(request.page_token()));
  submit(name.community, "parent", request, response, std::move(done),
         [&, name, size, first](Resident& resident) {
           const Community& community = resident.session().community();
           const Symbol owner = role_in(community, name.role, "parent");
           std::span<const Symbol> page = community.directory->members(KindId::cast);
           page = page.subspan(std::min(first, page.size()));
           if (page.size() > size) {
             page = page.first(size);
             response.set_next_page_token(std::to_string(first + size));
           }
           for (v1::Relation& relation : describe_relations(community, owner, page))
             *response.add_relations() = std::move(relation);
         });
}

}  // namespace troupe
