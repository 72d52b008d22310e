package dev.waybill.orders.sms;

import dev.waybill.contracts.Page;
import dev.waybill.orders.phone.PhoneNumbers;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.paging.PageRequest;
import dev.waybill.servicekit.problem.Refusal;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/sms/opt-outs")
@Allow(Role.SHOP)
@Tag(name = "SMS")
class OptOutController {

    private static final int DIGITS_AUDITED = 3;

    private final OptOuts optOuts;
    private final AuditLog audit;

    OptOutController(OptOuts optOuts, AuditLog audit) {
        this.optOuts = optOuts;
        this.audit = audit;
    }

    @GetMapping
    @Allow({Role.SHOP, Role.VIEWER})
    @Operation(summary = "List the numbers that get no text messages")
    Page<OptOuts.OptOut> listOptOuts(PageRequest page) {
        return optOuts.list(page);
    }

    @PutMapping("/{number}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Transactional
    @Operation(summary = "Send a number nothing more, as if it had replied STOP")
    void optOut(@PathVariable String number, Caller caller) {
        optOuts.add(audited(number, "sms.opt_out", caller));
    }

    @DeleteMapping("/{number}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Transactional
    @Operation(summary = "Send to a number again")
    void optIn(@PathVariable String number, Caller caller) {
        optOuts.remove(audited(number, "sms.opt_in", caller));
    }

    private String audited(String typed, String action, Caller caller) {
        String number = PhoneNumbers.international(typed)
                .orElseThrow(() -> Refusal.invalid(
                        "/number", "must be a phone number with its country code, such as +12025550123"));
        audit.record(caller, action, "number ending in " + number.substring(number.length() - DIGITS_AUDITED));
        return number;
    }
}
