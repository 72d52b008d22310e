package dev.waybill.orders.imports.matching;

import static java.util.stream.Collectors.toMap;

import dev.waybill.contracts.imports.ColumnMatch;
import dev.waybill.orders.imports.layout.Match;
import dev.waybill.orders.imports.layout.Titles;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.audit.Changes;
import dev.waybill.servicekit.problem.FieldErrors;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.web.EntityTags;
import jakarta.persistence.EntityManager;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Keeps the column matches. A header has at most one, so that a file is read in one way. */
@Service
public class EditMatches {

    /** Each import reads them all. */
    private static final int MAX_MATCHES = 100;

    private static final Pattern NAME = Pattern.compile("\\P{Cc}{1,100}");

    private final SavedMatches saved;
    private final EntityManager entities;
    private final AuditLog audit;

    EditMatches(SavedMatches saved, EntityManager entities, AuditLog audit) {
        this.saved = saved;
        this.entities = entities;
        this.audit = audit;
    }

    public Map<String, Match> bySignature() {
        return saved.findAll().stream()
                .collect(toMap(SavedMatch::signature, match -> MatchRules.read(match.name(), match.toContract())));
    }

    @Transactional
    SavedMatch put(String name, ColumnMatch given, @Nullable String ifMatch, Caller caller) {
        requireUsable(name, given);
        Optional<SavedMatch> before = lock(name, ifMatch);
        saved.findBySignature(Titles.signatureOf(Titles.in(given.header())))
                .filter(other -> !other.name().equals(name))
                .ifPresent(other -> {
                    throw Refusal.conflict(
                            "header_matched",
                            "Files with these columns are read as " + other.name()
                                    + " already. Change or delete that match.");
                });
        if (before.isEmpty() && saved.count() >= MAX_MATCHES) {
            throw Refusal.conflict(
                    "too_many_matches", "At most " + MAX_MATCHES + " matches are kept. Delete one first.");
        }
        ColumnMatch replaced = before.map(SavedMatch::toContract).orElse(null);
        SavedMatch match = before.orElseGet(() -> new SavedMatch(name));
        match.replace(given);
        entities.persist(match);
        entities.flush();
        audit.record(caller, "column-match.put", name, changesBetween(replaced, match.toContract()));
        return match;
    }

    @Transactional
    void delete(String name, @Nullable String ifMatch, Caller caller) {
        SavedMatch match = lock(name, ifMatch).orElseThrow(() -> Refusal.notFound("column match " + name));
        saved.delete(match);
        audit.record(caller, "column-match.delete", name, changesBetween(match.toContract(), null));
    }

    /** Edits are rare, and take turns. Reading goes on. */
    private Optional<SavedMatch> lock(String name, @Nullable String ifMatch) {
        entities.createNativeQuery("lock table column_matches in exclusive mode")
                .executeUpdate();
        Optional<SavedMatch> found = saved.findById(name);
        EntityTags.requireUnchanged(ifMatch, found.map(SavedMatch::version).orElse(null));
        return found;
    }

    private static void requireUsable(String name, ColumnMatch given) {
        var errors = new FieldErrors();
        if (name.isBlank() || !NAME.matcher(name).matches()) {
            errors.add("/name", "must have 1 to 100 characters, and no control character");
        }
        try {
            MatchRules.read(name, given);
        } catch (MatchRules.Unusable unusable) {
            unusable.faults().forEach(errors::add);
        }
        errors.refuseIfAny();
    }

    private static Changes<ColumnMatch> changesBetween(@Nullable ColumnMatch before, @Nullable ColumnMatch after) {
        var changes = Changes.between(before, after).of("Read as", ColumnMatch::layout);
        Stream.of(before, after)
                .filter(Objects::nonNull)
                .flatMap(match -> Stream.concat(match.columns().keySet().stream(), fixedIn(match).keySet().stream()))
                .distinct()
                .sorted()
                .forEach(field -> changes.of(field, match -> sourceOf(field, match)));
        return changes;
    }

    private static @Nullable String sourceOf(String field, ColumnMatch match) {
        String title = match.columns().get(field);
        return title == null ? fixedIn(match).get(field) : "The column " + title;
    }

    private static Map<String, String> fixedIn(ColumnMatch match) {
        return Objects.requireNonNullElse(match.fixed(), Map.of());
    }
}
