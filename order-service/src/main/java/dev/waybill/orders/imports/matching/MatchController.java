package dev.waybill.orders.imports.matching;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.imports.ColumnMatch;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.web.EntityTags;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/column-matches")
@Allow(Role.SHOP)
@Tag(name = "Imports")
class MatchController {

    private final SavedMatches saved;
    private final EditMatches edit;

    MatchController(SavedMatches saved, EditMatches edit) {
        this.saved = saved;
        this.edit = edit;
    }

    @GetMapping
    @Allow({Role.SHOP, Role.VIEWER})
    @Operation(summary = "List all column matches, by name")
    Page<ColumnMatch> listColumnMatches() {
        return new Page<>(
                saved.findAllByOrderByName().stream()
                        .map(SavedMatch::toContract)
                        .toList(),
                null);
    }

    @GetMapping("/{name}")
    @Allow({Role.SHOP, Role.VIEWER})
    @Operation(summary = "Read a column match")
    ResponseEntity<ColumnMatch> getColumnMatch(@PathVariable String name) {
        return tagged(saved.findById(name).orElseThrow(() -> Refusal.notFound("column match " + name)));
    }

    @PutMapping("/{name}")
    @Operation(summary = "Say how files with a certain header are read")
    ResponseEntity<ColumnMatch> putColumnMatch(
            @PathVariable String name,
            @Valid @RequestBody ColumnMatch match,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        return tagged(edit.put(name, match, ifMatch, caller));
    }

    @DeleteMapping("/{name}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Forget a column match")
    void deleteColumnMatch(
            @PathVariable String name,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        edit.delete(name, ifMatch, caller);
    }

    private static ResponseEntity<ColumnMatch> tagged(SavedMatch match) {
        return EntityTags.tagged(match.toContract(), match.version());
    }
}
