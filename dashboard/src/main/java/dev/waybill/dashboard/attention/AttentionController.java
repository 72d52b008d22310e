package dev.waybill.dashboard.attention;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.Page;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.services.Outages;
import dev.waybill.dashboard.services.Refused;
import dev.waybill.dashboard.shipping.UnknownMethods;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@RequestMapping("/attention")
class AttentionController {

    private static final int CAUSES_UNFOLDED = 20;
    private static final int ITEMS_OF_EACH = 5;
    private static final int ITEMS_ON_A_PAGE = 100;
    private static final int FIXED_AT_ONCE = 500;

    /** A whole cause is fixed for this long. The notice says how many are left. */
    private static final Duration LONGEST_FIX = Duration.ofSeconds(20);

    private final Troubles troubles;
    private final Outages outages;
    private final Notices notices;

    AttentionController(Troubles troubles, Outages outages, Notices notices) {
        this.troubles = troubles;
        this.outages = outages;
        this.notices = notices;
    }

    record Group(Cause cause, Page<Item> page, @Nullable UnknownMethods unknown) {}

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

    /** Acts on the given items, or else on the whole cause, whose count the user has confirmed. */
    @PostMapping("/{sourceId}")
    ResponseEntity<Void> fix(
            @PathVariable String sourceId,
            @RequestParam("cause") String key,
            @RequestParam Fix fix,
            @RequestParam(defaultValue = "") List<String> ids,
            @RequestParam(defaultValue = "0") long confirmed) {
        Source source = troubles.source(sourceId);
        Cause cause = find(source, key).orElseThrow(() -> Refused.because("Nothing is stuck for this cause any more."));
        if (fix.needsForm() || !cause.fixes().contains(fix) || (ids.isEmpty() && confirmed <= 0)) {
            throw Refused.because("Choose some items, and one of the fixes beside them.");
        }
        if (!ids.isEmpty()) {
            return report(fix, cause, source.apply(fix, cause.key(), ids), ids.size());
        }
        if (fix.irreversible() && cause.count() > confirmed) {
            throw Refused.because("There are now " + Show.count(cause.count(), cause.noun())
                    + ", more than you confirmed. Nothing was changed.");
        }
        long wanted = Math.min(confirmed, cause.count());
        return report(fix, cause, fixUpTo(wanted, fix, source, cause), wanted);
    }

    private Group group(Source source, Cause cause, Page<Item> page) {
        Optional<UnknownMethods> unknown =
                cause.isUnknownMethod() ? outages.ask(source.service(), UnknownMethods::from) : Optional.empty();
        return new Group(cause, page, unknown.orElse(null));
    }

    private static Fixed fixUpTo(long wanted, Fix fix, Source source, Cause cause) {
        Instant deadline = Instant.now().plus(LONGEST_FIX);
        Fixed total = Fixed.NOTHING;
        String cursor = null;
        do {
            Page<Item> page = source.items(cause.key(), cursor, FIXED_AT_ONCE);
            List<String> ids = page.items().stream()
                    .limit(wanted - total.tried())
                    .map(Item::id)
                    .toList();
            if (!ids.isEmpty()) {
                total = total.plus(source.apply(fix, cause.key(), ids));
            }
            cursor = page.next();
        } while (cursor != null && total.tried() < wanted && Instant.now().isBefore(deadline));
        return total;
    }

    private ResponseEntity<Void> report(Fix fix, Cause cause, Fixed fixed, long wanted) {
        String done = fix.report(Show.count(fixed.done(), cause.noun()));
        if (fixed.done() == wanted) {
            return notices.stay(done);
        }
        String failed = fixed.notDone() == 0
                ? ""
                : " It did not work for %s. %s"
                        .formatted(
                                Show.number(fixed.notDone()),
                                requireNonNullElse(fixed.firstRefusal(), "The list says why."));
        String left = fixed.tried() == wanted ? "" : " " + Show.number(wanted - fixed.tried()) + " were not tried yet.";
        return notices.stayAndWarn(((fixed.done() == 0 ? "" : done) + failed + left).strip());
    }

    private static Optional<Cause> find(Source source, String key) {
        return source.causes().stream()
                .filter(cause -> cause.key().strip().equals(key))
                .findAny();
    }
}
