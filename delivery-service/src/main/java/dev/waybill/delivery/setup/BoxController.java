package dev.waybill.delivery.setup;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.shipping.BoxRequest;
import dev.waybill.contracts.shipping.BoxView;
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
@RequestMapping("/api/v1/boxes")
@Tag(name = "Shipping")
class BoxController {

    private final StoredSetup stored;
    private final EditBoxes boxes;

    BoxController(StoredSetup stored, EditBoxes boxes) {
        this.stored = stored;
        this.boxes = boxes;
    }

    @GetMapping
    @Allow({Role.SHOP, Role.WORKER, Role.VIEWER})
    @Operation(summary = "List all boxes, by name")
    Page<BoxView> listBoxes() {
        return new Page<>(stored.boxes().stream().map(StoredBox::view).toList(), null);
    }

    @GetMapping("/{name}")
    @Allow({Role.SHOP, Role.WORKER, Role.VIEWER})
    @Operation(summary = "Show a box")
    ResponseEntity<BoxView> getBox(@PathVariable String name) {
        BoxView box = stored.box(name)
                .orElseThrow(() -> Refusal.notFound("box " + name))
                .view();
        return EntityTags.tagged(box, box.version());
    }

    @PutMapping("/{name}")
    @Operation(summary = "Add or replace a box")
    ResponseEntity<BoxView> putBox(
            @PathVariable String name,
            @Valid @RequestBody BoxRequest given,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        BoxView box = boxes.put(name, given, ifMatch, caller);
        return Tagged.stored(box, box.version());
    }

    @DeleteMapping("/{name}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Delete a box")
    void deleteBox(
            @PathVariable String name,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        boxes.delete(name, ifMatch, caller);
    }
}
