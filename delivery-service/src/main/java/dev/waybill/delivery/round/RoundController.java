package dev.waybill.delivery.round;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.round.Driver;
import dev.waybill.contracts.round.Drop;
import dev.waybill.contracts.round.RoundRequest;
import dev.waybill.contracts.round.RoundSummary;
import dev.waybill.contracts.round.RoundView;
import dev.waybill.delivery.staff.Staff;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.accounts.Directory;
import dev.waybill.servicekit.paging.PageRequest;
import dev.waybill.servicekit.web.EntityTags;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/rounds")
@Tag(name = "Rounds")
class RoundController {

    private final Rounds rounds;
    private final PlanRounds plans;
    private final RoundViews views;
    private final Directory directory;
    private final Staff staff;

    RoundController(Rounds rounds, PlanRounds plans, RoundViews views, Directory directory, Staff staff) {
        this.rounds = rounds;
        this.plans = plans;
        this.views = views;
        this.directory = directory;
        this.staff = staff;
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Put own-fleet parcels on a new round, in the order given")
    RoundView planRound(@Valid @RequestBody RoundRequest wanted, Caller caller) {
        return views.of(rounds.get(plans.plan(wanted, caller)));
    }

    @PutMapping("/{id}")
    @Operation(
            summary = "Change a round's driver, or the stops that are still to be made",
            description = "An open stop that is left out is taken off. Stops that were made stay.")
    ResponseEntity<RoundView> changeRound(
            @PathVariable UUID id,
            @Valid @RequestBody RoundRequest wanted,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        plans.change(id, wanted, ifMatch, caller);
        return getRound(id, caller);
    }

    @GetMapping
    @Allow({Role.VIEWER, Role.DRIVER})
    @Operation(
            summary = "List rounds, newest first",
            description = "A round is `current` until 12 hours after its last stop. A driver gets only their own such.")
    Page<RoundSummary> listRounds(
            @RequestParam(required = false) @Nullable String driver,
            @RequestParam(defaultValue = "false") boolean current,
            PageRequest page,
            Caller caller) {
        UUID before = page.after(UUID::fromString).orElse(null);
        List<RoundSummary> found = caller.role() == Role.DRIVER
                ? rounds.newestFirst(caller.actor(), staff.of(caller).account(), true, before, page.fetchSize())
                : rounds.newestFirst(driver, null, current, before, page.fetchSize());
        return page.page(found, RoundSummary::id);
    }

    @GetMapping("/{id}")
    @Allow({Role.VIEWER, Role.DRIVER})
    @Operation(summary = "Show a round with its stops")
    ResponseEntity<RoundView> getRound(@PathVariable UUID id, Caller caller) {
        Round round = rounds.get(id);
        if (!round.isShownTo(staff.of(caller), caller.role())) {
            throw Rounds.unknown(id);
        }
        return EntityTags.tagged(views.of(round), round.version());
    }

    @GetMapping("/waiting")
    @Allow(Role.VIEWER)
    @Operation(
            summary = "List the parcels that can go on a round, oldest first",
            description = "`q` is a part of the reference, the tracking code or the address.")
    Page<Drop> listParcelsForRounds(@RequestParam(required = false) @Nullable String q, PageRequest page) {
        UUID after = page.after(UUID::fromString).orElse(null);
        Page<UUID> ids = page.page(rounds.waiting(q, after, page.fetchSize()), id -> id);
        return new Page<>(views.fitForARound(ids.items()), ids.next());
    }

    @GetMapping("/drivers")
    @Allow(Role.VIEWER)
    @Operation(summary = "List the people who can be given a round")
    Page<Driver> listDrivers() {
        return new Page<>(
                directory.roster().people(Role.DRIVER).stream().map(Driver::new).toList(), null);
    }
}
