package dev.waybill.orders.imports.matching;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.imports.ColumnMatch;
import dev.waybill.orders.imports.layout.Titles;
import dev.waybill.servicekit.commit.StoredJson;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import jakarta.persistence.Version;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A {@link ColumnMatch} that has passed {@link MatchRules}. */
@Entity
@Table(name = "column_matches")
class SavedMatch {

    @Id
    private String name = "";

    @Version
    private @Nullable Long version;

    private String signature = "";
    private String body = "";

    protected SavedMatch() {}

    SavedMatch(String name) {
        this.name = name;
    }

    void replace(ColumnMatch match) {
        signature = Titles.signatureOf(Titles.in(match.header()));
        body = StoredJson.write(new ColumnMatch(
                name,
                match.layout(),
                Titles.in(match.header()),
                match.columns(),
                requireNonNullElse(match.fixed(), Map.of())));
    }

    String name() {
        return name;
    }

    long version() {
        return requireNonNullElse(version, 0L);
    }

    String signature() {
        return signature;
    }

    ColumnMatch toContract() {
        return StoredJson.read(body, ColumnMatch.class);
    }
}
