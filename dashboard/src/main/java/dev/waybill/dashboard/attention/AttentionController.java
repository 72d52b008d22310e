package dev.waybill.dashboard.attention;

import dev.waybill.contracts.Page;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.services.Outages;
import dev.waybill.dashboard.services.Refused;
import dev.waybill.dashboard.shipping.UnknownMethods;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@RequestMapping("/attention")
class AttentionController {

    private static final int CAUSES_UNFOLDED = 20;
    private static final int ITEMS_OF_EACH = 5;
    private static final int ITEMS_ON_A_PAGE = 100;
    private static final int COUNTED_AT_ONCE = 500;

    /** Their ids must fit in one form. */
    private static final int MOST_CONFIRMED = 5000;

    private final Troubles troubles;
    private final Outages outages;
    private final Notices notices;

    AttentionController(Troubles troubles, Outages outages, Notices notices) {
        this.troubles = troubles;
        this.outages = outages;
        this.notices = notices;
    }

    record Group(Cause cause, Page<Item> page, @Nullable UnknownMethods unknown) {

        /** Null unless the page shows the whole cause. */
        public @Nullable String allIds() {
            return page.items().size() == cause.count() ? joined(page.items(), Item::id, ",") : null;
        }
    }

    @GetMapping
    String all(Model model) {
        List<Group> groups = new ArrayList<>();
        for (Cause cause : troubles.causes()) {
            Source source = troubles.source(cause.source());
            Optional<Page<Item>> first = groups.size() < CAUSES_UNFOLDED
                    ? outages.ask(source.service(), service -> source.items(cause.key(), null, ITEMS_OF_EACH))
                    : Optional.empty();
            groups.add(group(source, cause, first.orElse(new Page<>(List.of(), null))));
        }
        model.addAttribute("groups", groups).addAttribute("whole", true);
        return "attention";
    }

    @GetMapping("/count")
    String count() {
        troubles.causes();
        return "parts :: attention-count";
    }

    @GetMapping("/{sourceId}")
    String one(
            @PathVariable String sourceId,
            @RequestParam String cause,
            @RequestParam(required = false) @Nullable String cursor,
            Model model) {
        Source source = troubles.source(sourceId);
        var group = find(source, cause)
                .map(found -> group(source, found, source.items(found.key(), cursor, ITEMS_ON_A_PAGE)));
        model.addAttribute("groups", group.stream().toList()).addAttribute("whole", false);
        return "attention";
    }

    /** The question before a fix of more than the page shows. It names the items, and carries their ids. */
    @GetMapping(path = "/{sourceId}", params = "count")
    String ask(@PathVariable String sourceId, @RequestParam("cause") String key, @RequestParam Fix fix, Model model) {
        Source source = troubles.source(sourceId);
        Cause cause = require(source, key);
        List<Item> items = new ArrayList<>();
        String cursor = null;
        do {
            Page<Item> page = source.items(cause.key(), cursor, COUNTED_AT_ONCE);
            items.addAll(Show.first(page.items(), MOST_CONFIRMED - items.size()));
            cursor = page.next();
        } while (cursor != null && items.size() < MOST_CONFIRMED);
        model.addAttribute("cause", cause)
                .addAttribute("fix", fix)
                .addAttribute("things", (cursor == null ? "" : "the first ") + Show.count(items.size(), cause.noun()))
                .addAttribute("names", joined(items, Item::name, " · "))
                .addAttribute("ids", joined(items, Item::id, ","));
        return "attention-question";
    }

    @PostMapping("/{sourceId}")
    ResponseEntity<Void> fix(
            @PathVariable String sourceId,
            @RequestParam("cause") String key,
            @RequestParam Fix fix,
            @RequestParam(defaultValue = "") List<String> ids,
            @RequestAttribute Show show) {
        Source source = troubles.source(sourceId);
        Cause cause = require(source, key);
        if (fix.needsForm() || !cause.fixes().contains(fix) || ids.isEmpty()) {
            throw Refused.because("Choose some items, and one of the fixes beside them.");
        }
        return notices.stayAndFollow(new Fixing(source, cause, fix, show).start(ids));
    }

    private Group group(Source source, Cause cause, Page<Item> page) {
        Optional<UnknownMethods> unknown =
                cause.isUnknownMethod() ? outages.ask(source.service(), UnknownMethods::from) : Optional.empty();
        return new Group(cause, page, unknown.orElse(null));
    }

    private static String joined(List<Item> items, Function<Item, String> part, String separator) {
        return items.stream().map(part).collect(Collectors.joining(separator));
    }

    private static Cause require(Source source, String key) {
        return find(source, key).orElseThrow(() -> Refused.because("Nothing is stuck for this cause any more."));
    }

    private static Optional<Cause> find(Source source, String key) {
        return source.causes().stream()
                .filter(cause -> cause.key().strip().equals(key))
                .findAny();
    }
}
