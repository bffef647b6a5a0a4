openapi: 3.1.0
info:
  description: 'Keeps a tabletop RPG world alive: encounter tables that reshuffle when a creature dies out, and
    dungeons

    that restock while rival adventurers work through them.


    Each write to a campaign''s world is one numbered event in its journal. It can be tried first with

    `?dry_run=true`, repeated safely with an `Idempotency-Key`, and taken back with `POST .../undo`.

    '
  title: Bigger Fish
  version: 0.1.0
tags:
- name: kills
  description: A kill may wipe a creature from its table, which then reshuffles.
- name: tables
  description: A table is dice, and rows that cover every result once.
- name: delving
  description: After a town trip, cleared rooms restock and unexplored ones are checked for rivals.
- name: dungeons
  description: A dungeon counts the party's trips to town.
- name: rooms
  description: A room is unexplored, then occupied or cleared. Its key is your own text, in any case.
- name: rivals
  description: Three parties are mustered when first needed, and then recur.
- name: journal
  description: Everything that has happened in a campaign, numbered without gaps.
- name: campaigns
  description: One campaign is one referee's world. Its tokens open nothing else.
- name: backups
  description: A backup holds the world and the journal, and no tokens.
- name: bestiary
  description: What inference and newcomers draw on. It is model-labelled.
- name: health
  description: For monitors and containers.
paths:
  /campaigns/{campaign_id}/kills:
    post:
      operationId: report_kill
      tags:
      - kills
      summary: Report a kill, and make its extinction check.
      description: 'One call is one fight, with one roll however many died. Lowest role: referee.'
      security:
      - token: []
      parameters:
      - in: query
        name: dry_run
        description: Answer 200 with what this call would do, and store nothing.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KillIn'
            example:
              creature: Gray Wolves
              count: 3
      responses:
        '200':
          description: A dry run. Nothing was stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Kill'
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Kill'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    parameters:
    - in: path
      name: campaign_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: demo
      required: true
    get:
      operationId: list_kills
      tags:
      - kills
      summary: List the kills that have not been undone, oldest first.
      description: 'Lowest role: reader.'
      security:
      - token: []
      parameters:
      - in: query
        name: limit
        description: 'How many to list: 100 unless given.'
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: after
        description: Start after this event.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: Here it is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KillPage'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Nothing has changed since the ETag in If-None-Match.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
  /campaigns/{campaign_id}/arrivals:
    post:
      operationId: settle_vacancies
      tags:
      - kills
      summary: Fill a vacancy, after any reshuffle that it was waiting for, or choose another newcomer.
      description: 'Lowest role: referee.'
      security:
      - token: []
      parameters:
      - in: query
        name: dry_run
        description: Answer 200 with what this call would do, and store nothing.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ArrivalIn'
            example:
              table: greenwood
      responses:
        '200':
          description: A dry run. Nothing was stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Arrivals'
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Arrivals'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    parameters:
    - in: path
      name: campaign_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: demo
      required: true
  /campaigns/{campaign_id}/encounters:
    post:
      operationId: roll_encounter
      tags:
      - kills
      summary: Roll on a table as it stands, with the number appearing.
      description: 'Lowest role: referee.'
      security:
      - token: []
      parameters:
      - in: query
        name: dry_run
        description: Answer 200 with what this call would do, and store nothing.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Whereabouts'
            example:
              table: greenwood
      responses:
        '200':
          description: A dry run. Nothing was stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Encounter'
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Encounter'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    parameters:
    - in: path
      name: campaign_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: demo
      required: true
  /campaigns/{campaign_id}/tables:
    get:
      operationId: list_tables
      tags:
      - tables
      summary: List the campaign's tables, whole.
      description: 'Lowest role: reader.'
      security:
      - token: []
      parameters:
      - in: query
        name: limit
        description: 'How many to list: 100 unless given.'
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: after
        description: Start after this id. `next` fills it in.
        schema:
          type: string
          maxLength: 200
          minLength: 1
          pattern: \S
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: Here it is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TablePage'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Nothing has changed since the ETag in If-None-Match.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    parameters:
    - in: path
      name: campaign_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: demo
      required: true
    post:
      operationId: create_table
      tags:
      - tables
      summary: Add a table.
      description: 'A row needs only `name` and `low`. The rest is inferred, and listed in the row''s `inferred`.
        Lowest role: referee.'
      security:
      - token: []
      parameters:
      - in: query
        name: dry_run
        description: Answer 200 with what this call would do, and store nothing.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableIn'
            example:
              name: Old Road
              dice: 1d6
              entries:
              - low: 1
                high: 3
                name: Wild Goats
                number: 2d4
              - low: 4
                high: 5
                name: Bandits
                number: 1d6
              - low: 6
                name: Troll
                number: '1'
      responses:
        '200':
          description: A dry run. Nothing was stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
  /campaigns/{campaign_id}/tables/{table_id}:
    get:
      operationId: get_table
      tags:
      - tables
      summary: Read a table, with each row's odds.
      description: 'Lowest role: reader.'
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: Here it is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Nothing has changed since the ETag in If-None-Match.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    parameters:
    - in: path
      name: campaign_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: demo
      required: true
    - in: path
      name: table_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: greenwood
      required: true
    put:
      operationId: replace_table
      tags:
      - tables
      summary: Replace a table.
      description: 'What was read may be sent back. An inferred value stays inferred unless it was changed. Lowest
        role: referee.'
      security:
      - token: []
      parameters:
      - in: query
        name: dry_run
        description: Answer 200 with what this call would do, and store nothing.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/If-Match'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableIn'
            example:
              name: Old Road
              dice: 1d6
              entries:
              - low: 1
                high: 3
                name: Wild Goats
                number: 2d4
              - low: 4
                high: 5
                name: Bandits
                number: 1d6
              - low: 6
                name: Troll
                number: '1'
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    delete:
      operationId: delete_table
      tags:
      - tables
      summary: Delete a table that nothing uses.
      description: 'Lowest role: referee.'
      security:
      - token: []
      parameters:
      - in: query
        name: dry_run
        description: Answer 200 with what this call would do, and store nothing.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/If-Match'
      responses:
        '200':
          description: A dry run. Nothing was stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Action'
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
  /campaigns/{campaign_id}/tables/{table_id}/export:
    get:
      operationId: export_table
      tags:
      - tables
      summary: Download a table as it stands, for your notes, a spreadsheet, Foundry or Roll20.
      description: 'Lowest role: reader.'
      security:
      - token: []
      parameters:
      - in: query
        name: format
        description: Markdown unless given.
        schema:
          type: string
          enum:
          - markdown
          - csv
          - foundry
          - foundry-v12
          - roll20
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: Here it is.
          content:
            text/markdown:
              schema:
                type: string
                format: binary
            text/csv:
              schema:
                type: string
                format: binary
            text/plain:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                type: object
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Nothing has changed since the ETag in If-None-Match.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    parameters:
    - in: path
      name: campaign_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: demo
      required: true
    - in: path
      name: table_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: greenwood
      required: true
  /campaigns/{campaign_id}/tables/{table_id}/history:
    get:
      operationId: get_table_history
      tags:
      - tables
      summary: List who stood where after each change, oldest first.
      description: 'Lowest role: reader.'
      security:
      - token: []
      parameters:
      - in: query
        name: limit
        description: 'How many to list: 100 unless given.'
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: after
        description: Start after this event.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: Here it is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StandingPage'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Nothing has changed since the ETag in If-None-Match.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    parameters:
    - in: path
      name: campaign_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: demo
      required: true
    - in: path
      name: table_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: greenwood
      required: true
  /campaigns/{campaign_id}/table-imports:
    post:
      operationId: import_tables
      tags:
      - tables
      summary: Add the tables in a file.
      description: 'The format is told from the content: Markdown, text, CSV, Foundry or Roll20. A dry run is the
        preview. Lowest role: referee.'
      security:
      - token: []
      parameters:
      - in: query
        name: dry_run
        description: Answer 200 with what this call would do, and store nothing.
        schema:
          type: boolean
        required: false
      - in: query
        name: name
        description: The table's name, if the file has none or a poor one.
        schema:
          type: string
          maxLength: 200
          minLength: 1
          pattern: \S
        required: false
      - in: query
        name: dice
        description: Overrules the dice that the file names or implies.
        schema:
          type:
          - string
          - integer
          maxLength: 200
          minLength: 1
          pattern: \S
        required: false
      - in: query
        name: order
        description: '`rarity` puts common creatures low.'
        schema:
          type: string
          enum:
          - written
          - rarity
        required: false
      - in: query
        name: into
        description: A table's id. It takes the file's rows, and keeps what it knew of each creature.
        schema:
          type: string
          maxLength: 200
          minLength: 1
          pattern: \S
        required: false
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
            example: '# Fenland


              | d4 | Encounter |

              |---|---|

              | 1-3 | 2d6 Frogs |

              | 4 | 1 Troll |

              '
          application/octet-stream:
            schema:
              type: string
              format: binary
      responses:
        '200':
          description: A dry run. Nothing was stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableImport'
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableImport'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    parameters:
    - in: path
      name: campaign_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: demo
      required: true
  /campaigns/{campaign_id}/town-trips:
    post:
      operationId: go_to_town
      tags:
      - delving
      summary: Count a trip to town, which makes every cleared and unexplored room due one roll.
      description: 'Lowest role: referee.'
      security:
      - token: []
      parameters:
      - in: query
        name: dry_run
        description: Answer 200 with what this call would do, and store nothing.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TownTripIn'
            example:
              dungeon: barrow
      responses:
        '200':
          description: A dry run. Nothing was stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TownTrip'
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TownTrip'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    parameters:
    - in: path
      name: campaign_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: demo
      required: true
  /campaigns/{campaign_id}/visits:
    post:
      operationId: visit_room
      tags:
      - delving
      summary: Enter a room, making its restock roll or rival check if one is due.
      description: 'Lowest role: referee.'
      security:
      - token: []
      parameters:
      - in: query
        name: dry_run
        description: Answer 200 with what this call would do, and store nothing.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VisitIn'
            example:
              room: '3'
      responses:
        '200':
          description: A dry run. Nothing was stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Visit'
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Visit'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    parameters:
    - in: path
      name: campaign_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: demo
      required: true
  /campaigns/{campaign_id}/clearings:
    post:
      operationId: clear_rooms
      tags:
      - delving
      summary: Mark rooms as explored, with no monsters and their open treasure taken. Nothing is rolled.
      description: 'Lowest role: referee.'
      security:
      - token: []
      parameters:
      - in: query
        name: dry_run
        description: Answer 200 with what this call would do, and store nothing.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClearingIn'
            example:
              rooms:
              - 1-3
      responses:
        '200':
          description: A dry run. Nothing was stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Clearing'
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Clearing'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    parameters:
    - in: path
      name: campaign_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: demo
      required: true
  /campaigns/{campaign_id}/restocks:
    post:
      operationId: restock_rooms
      tags:
      - delving
      summary: Make the restock roll for every due room, or only for those named.
      description: 'The results are stored, and add up from trip to trip. The prep sheet shows them without storing
        them. Lowest role: referee.'
      security:
      - token: []
      parameters:
      - in: query
        name: dry_run
        description: Answer 200 with what this call would do, and store nothing.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SelectionIn'
            example:
              dungeon: barrow
      responses:
        '200':
          description: A dry run. Nothing was stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Restocks'
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Restocks'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    parameters:
    - in: path
      name: campaign_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: demo
      required: true
  /campaigns/{campaign_id}/rival-checks:
    post:
      operationId: check_for_rivals
      tags:
      - delving
      summary: Make the rival check for every due room, or only for those named.
      description: 'The results are stored, and add up from trip to trip. The prep sheet shows them without storing
        them. Lowest role: referee.'
      security:
      - token: []
      parameters:
      - in: query
        name: dry_run
        description: Answer 200 with what this call would do, and store nothing.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SelectionIn'
            example:
              level: 1
      responses:
        '200':
          description: A dry run. Nothing was stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RivalChecks'
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RivalChecks'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    parameters:
    - in: path
      name: campaign_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: demo
      required: true
  /campaigns/{campaign_id}/dungeons/{dungeon_id}/prep:
    get:
      operationId: get_prep_sheet
      tags:
      - delving
      summary: Show what each due room will hold when it is visited on this trip, storing nothing.
      description: 'Lowest role: reader.'
      security:
      - token: []
      parameters:
      - in: query
        name: level
        schema:
          type: integer
          minimum: -1000
          maximum: 1000
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: Here it is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PrepSheet'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Nothing has changed since the ETag in If-None-Match.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    parameters:
    - in: path
      name: campaign_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: demo
      required: true
    - in: path
      name: dungeon_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: barrow
      required: true
  /campaigns/{campaign_id}/dungeons:
    get:
      operationId: list_dungeons
      tags:
      - dungeons
      summary: List the campaign's dungeons.
      description: 'Lowest role: reader.'
      security:
      - token: []
      parameters:
      - in: query
        name: limit
        description: 'How many to list: 100 unless given.'
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: after
        description: Start after this id. `next` fills it in.
        schema:
          type: string
          maxLength: 200
          minLength: 1
          pattern: \S
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: Here it is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DungeonPage'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Nothing has changed since the ETag in If-None-Match.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    parameters:
    - in: path
      name: campaign_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: demo
      required: true
    post:
      operationId: create_dungeon
      tags:
      - dungeons
      summary: Add a dungeon.
      description: 'With no rooms it stays in its book, and each room comes into being when first named. Lowest
        role: referee.'
      security:
      - token: []
      parameters:
      - in: query
        name: dry_run
        description: Answer 200 with what this call would do, and store nothing.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DungeonIn'
            example:
              name: Wolf Caves
              table: greenwood
              rooms:
              - key: '1'
                exits:
                - '2'
              - key: '2'
                monsters:
                - name: Gray Wolves
                  count: 2
      responses:
        '200':
          description: A dry run. Nothing was stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Dungeon'
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Dungeon'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
  /campaigns/{campaign_id}/dungeons/{dungeon_id}:
    get:
      operationId: get_dungeon
      tags:
      - dungeons
      summary: Read a dungeon, with the odds of its rival checks.
      description: 'Lowest role: reader.'
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: Here it is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Dungeon'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Nothing has changed since the ETag in If-None-Match.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    parameters:
    - in: path
      name: campaign_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: demo
      required: true
    - in: path
      name: dungeon_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: barrow
      required: true
    patch:
      operationId: edit_dungeon
      tags:
      - dungeons
      summary: Change a dungeon's name, tables or count of trips.
      description: 'Lowest role: referee.'
      security:
      - token: []
      parameters:
      - in: query
        name: dry_run
        description: Answer 200 with what this call would do, and store nothing.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/If-Match'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DungeonEdit'
            example:
              trips: 14
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Dungeon'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    delete:
      operationId: delete_dungeon
      tags:
      - dungeons
      summary: Delete a dungeon and its rooms.
      description: 'Lowest role: referee.'
      security:
      - token: []
      parameters:
      - in: query
        name: dry_run
        description: Answer 200 with what this call would do, and store nothing.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/If-Match'
      responses:
        '200':
          description: A dry run. Nothing was stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Action'
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
  /campaigns/{campaign_id}/dungeons/{dungeon_id}/outlook:
    get:
      operationId: get_rival_outlook
      tags:
      - dungeons
      summary: List the odds of a rival check on this trip and on those to come.
      description: 'Lowest role: reader.'
      security:
      - token: []
      parameters:
      - in: query
        name: limit
        description: 'How many trips to list: 20 unless given.'
        schema:
          type: integer
          minimum: 1
          maximum: 100
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: Here it is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OutlookPage'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Nothing has changed since the ETag in If-None-Match.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    parameters:
    - in: path
      name: campaign_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: demo
      required: true
    - in: path
      name: dungeon_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: barrow
      required: true
  /campaigns/{campaign_id}/dungeon-imports:
    post:
      operationId: import_dungeon
      tags:
      - dungeons
      summary: Add the dungeon in a file.
      description: 'It may be a table of rooms, a numbered key, or donjon''s or Watabou''s JSON. A dry run is the
        preview. Lowest role: referee.'
      security:
      - token: []
      parameters:
      - in: query
        name: dry_run
        description: Answer 200 with what this call would do, and store nothing.
        schema:
          type: boolean
        required: false
      - in: query
        name: name
        description: The dungeon's name, if the file has none or a poor one.
        schema:
          type: string
          maxLength: 200
          minLength: 1
          pattern: \S
        required: false
      - in: query
        name: table
        description: The table that its rooms restock from.
        schema:
          type: string
          maxLength: 200
          minLength: 1
          pattern: \S
        required: false
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
            example: '# Goblin Hole


              1. Entrance. 3 goblins keep watch.

              2. Larder. Empty barrels.

              '
          application/octet-stream:
            schema:
              type: string
              format: binary
      responses:
        '200':
          description: A dry run. Nothing was stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DungeonImport'
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DungeonImport'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    parameters:
    - in: path
      name: campaign_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: demo
      required: true
  /campaigns/{campaign_id}/dungeons/{dungeon_id}/rooms:
    get:
      operationId: list_rooms
      tags:
      - rooms
      summary: List a dungeon's rooms in the order given.
      description: 'Lowest role: reader.'
      security:
      - token: []
      parameters:
      - in: query
        name: limit
        description: 'How many to list: 100 unless given.'
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: state
        schema:
          type: string
          enum:
          - unexplored
          - occupied
          - cleared
        required: false
      - in: query
        name: level
        schema:
          type: integer
          minimum: -1000
          maximum: 1000
        required: false
      - in: query
        name: due
        description: Only rooms with a roll due on this trip, or only those without.
        schema:
          type: boolean
        required: false
      - in: query
        name: after
        description: Where to go on from. `next` fills it in.
        schema:
          type: integer
          minimum: 0
          maximum: 1000000000000000000
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: Here it is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomPage'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Nothing has changed since the ETag in If-None-Match.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    parameters:
    - in: path
      name: campaign_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: demo
      required: true
    - in: path
      name: dungeon_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: barrow
      required: true
  /campaigns/{campaign_id}/dungeons/{dungeon_id}/rooms/{key}:
    get:
      operationId: get_room
      tags:
      - rooms
      summary: Read a room, without entering it.
      description: 'Lowest role: reader.'
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: Here it is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Nothing has changed since the ETag in If-None-Match.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    parameters:
    - in: path
      name: campaign_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: demo
      required: true
    - in: path
      name: dungeon_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: barrow
      required: true
    - in: path
      name: key
      schema:
        type: string
        minLength: 1
        maxLength: 200
      example: '3'
      required: true
    put:
      operationId: put_room
      tags:
      - rooms
      summary: Add a room, or replace one.
      description: 'With the header `If-None-Match: *` it only adds, and a room that is there already is a 412.
        Lowest role: referee.'
      security:
      - token: []
      parameters:
      - in: query
        name: dry_run
        description: Answer 200 with what this call would do, and store nothing.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/If-Match'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoomEdit'
            example:
              name: Crypt
              monsters:
              - name: Ghouls
                count: 1d4
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '201':
          description: It was new.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    patch:
      operationId: edit_room
      tags:
      - rooms
      summary: Change some of a room's fields.
      description: 'Lowest role: referee.'
      security:
      - token: []
      parameters:
      - in: query
        name: dry_run
        description: Answer 200 with what this call would do, and store nothing.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/If-Match'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoomEdit'
            example:
              trap: A pit, 10 feet deep
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    delete:
      operationId: delete_room
      tags:
      - rooms
      summary: Delete a room.
      description: 'Lowest role: referee.'
      security:
      - token: []
      parameters:
      - in: query
        name: dry_run
        description: Answer 200 with what this call would do, and store nothing.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/If-Match'
      responses:
        '200':
          description: A dry run. Nothing was stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Action'
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
  /campaigns/{campaign_id}/rivals:
    get:
      operationId: list_rivals
      tags:
      - rivals
      summary: List the rival parties, oldest first.
      description: 'Lowest role: reader.'
      security:
      - token: []
      parameters:
      - in: query
        name: limit
        description: 'How many to list: 100 unless given.'
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: after
        description: Start after this id. `next` fills it in.
        schema:
          type: string
          maxLength: 200
          minLength: 1
          pattern: \S
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: Here it is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PartyPage'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Nothing has changed since the ETag in If-None-Match.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    parameters:
    - in: path
      name: campaign_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: demo
      required: true
    post:
      operationId: create_rival
      tags:
      - rivals
      summary: Add a rival party. Whatever is left out is rolled.
      description: 'Lowest role: referee.'
      security:
      - token: []
      parameters:
      - in: query
        name: dry_run
        description: Answer 200 with what this call would do, and store nothing.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PartyIn'
            example:
              name: The Red Hand
      responses:
        '200':
          description: A dry run. Nothing was stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Party'
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Party'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
  /campaigns/{campaign_id}/rivals/{party_id}:
    get:
      operationId: get_rival
      tags:
      - rivals
      summary: Read a rival party.
      description: 'Lowest role: reader.'
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: Here it is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Party'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Nothing has changed since the ETag in If-None-Match.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    parameters:
    - in: path
      name: campaign_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: demo
      required: true
    - in: path
      name: party_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      required: true
    patch:
      operationId: edit_rival
      tags:
      - rivals
      summary: Change some of a rival party's fields.
      description: 'Lowest role: referee.'
      security:
      - token: []
      parameters:
      - in: query
        name: dry_run
        description: Answer 200 with what this call would do, and store nothing.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/If-Match'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PartyIn'
            example:
              attitude: hostile
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Party'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
  /campaigns/{campaign_id}/events:
    get:
      operationId: list_events
      tags:
      - journal
      summary: List the journal's events.
      description: 'Lowest role: reader.'
      security:
      - token: []
      parameters:
      - in: query
        name: limit
        description: 'How many to list: 100 unless given.'
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: after
        description: Start after this event.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: before
        description: Stop before this event.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: kind
        schema:
          type: string
          enum:
          - kill
          - arrival
          - encounter
          - town_trip
          - visit
          - clearing
          - restock
          - rival_check
          - undo
          - table_created
          - table_edited
          - table_deleted
          - table_import
          - dungeon_created
          - dungeon_edited
          - dungeon_deleted
          - dungeon_import
          - room_edited
          - room_deleted
          - rival_created
          - rival_edited
          - campaign_edited
        required: false
      - in: query
        name: order
        description: 'Which come first: the oldest unless given.'
        schema:
          type: string
          enum:
          - oldest
          - newest
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: Here it is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Nothing has changed since the ETag in If-None-Match.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    parameters:
    - in: path
      name: campaign_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: demo
      required: true
  /campaigns/{campaign_id}/undo:
    post:
      operationId: undo_event
      tags:
      - journal
      summary: Take back an event.
      description: 'It need not be the newest, as long as no later event changed the same table, room or party,
        or needs what it made. A dry run says whether it can be undone, and if not, why. Lowest role: referee.'
      security:
      - token: []
      parameters:
      - in: query
        name: dry_run
        description: Answer 200 with what this call would do, and store nothing.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UndoIn'
            example: {}
      responses:
        '200':
          description: A dry run. Nothing was stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Undo'
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Undo'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    parameters:
    - in: path
      name: campaign_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: demo
      required: true
  /campaigns:
    post:
      operationId: create_campaign
      tags:
      - campaigns
      summary: Create a campaign, with a token for its referee.
      description: 'Lowest role: admin.'
      security:
      - token: []
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CampaignIn'
            example:
              name: The Westmarch
      responses:
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewCampaign'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    get:
      operationId: list_campaigns
      tags:
      - campaigns
      summary: List the campaigns that this token opens.
      description: 'Lowest role: reader.'
      security:
      - token: []
      parameters:
      - in: query
        name: limit
        description: 'How many to list: 100 unless given.'
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: after
        description: Start after this id. `next` fills it in.
        schema:
          type: string
          maxLength: 200
          minLength: 1
          pattern: \S
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: Here it is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignPage'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Nothing has changed since the ETag in If-None-Match.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
  /campaigns/{campaign_id}:
    get:
      operationId: get_campaign
      tags:
      - campaigns
      summary: Read a campaign.
      description: 'Lowest role: reader.'
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: Here it is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Nothing has changed since the ETag in If-None-Match.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    parameters:
    - in: path
      name: campaign_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: demo
      required: true
    patch:
      operationId: edit_campaign
      tags:
      - campaigns
      summary: Change a campaign's name, current table, current dungeon or house rules.
      description: 'House rules that are left out stay as they are. Lowest role: referee.'
      security:
      - token: []
      parameters:
      - in: query
        name: dry_run
        description: Answer 200 with what this call would do, and store nothing.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/If-Match'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CampaignEdit'
            example:
              house_rules:
                rival_cap: 30
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    delete:
      operationId: delete_campaign
      tags:
      - campaigns
      summary: Delete a campaign with its journal and tokens. This cannot be undone.
      description: 'Lowest role: admin.'
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/If-Match'
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '412':
          $ref: '#/components/responses/PreconditionFailed'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
  /whoami:
    get:
      operationId: identify_token
      tags:
      - campaigns
      summary: Say which role this token has.
      description: 'Lowest role: reader.'
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: Here it is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bearer'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Nothing has changed since the ETag in If-None-Match.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
  /campaigns/{campaign_id}/tokens:
    get:
      operationId: list_tokens
      tags:
      - campaigns
      summary: List a campaign's tokens, without their secrets.
      description: 'Lowest role: referee.'
      security:
      - token: []
      parameters:
      - in: query
        name: limit
        description: 'How many to list: 100 unless given.'
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: after
        description: Start after this id. `next` fills it in.
        schema:
          type: string
          maxLength: 200
          minLength: 1
          pattern: \S
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: Here it is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenPage'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Nothing has changed since the ETag in If-None-Match.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    parameters:
    - in: path
      name: campaign_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: demo
      required: true
    post:
      operationId: create_token
      tags:
      - campaigns
      summary: Make another token for this campaign.
      description: 'A reader sees traps and treasure, so it is for scripts and not for players. Lowest role: referee.'
      security:
      - token: []
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TokenIn'
            example:
              role: reader
              label: wiki
      responses:
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewToken'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
  /campaigns/{campaign_id}/tokens/{token_id}:
    delete:
      operationId: revoke_token
      tags:
      - campaigns
      summary: Revoke a token.
      description: 'Lowest role: referee.'
      security:
      - token: []
      parameters: []
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    parameters:
    - in: path
      name: campaign_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: demo
      required: true
    - in: path
      name: token_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      required: true
  /campaigns/{campaign_id}/backup:
    get:
      operationId: back_up_campaign
      tags:
      - backups
      summary: Download the campaign as it stands at one moment, with its journal.
      description: 'The file is JSON Lines. It is written whole before it is sent, so its length is known. Lowest
        role: referee.'
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: Here it is.
          content:
            application/x-ndjson:
              schema:
                type: string
                format: binary
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Nothing has changed since the ETag in If-None-Match.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
    parameters:
    - in: path
      name: campaign_id
      schema:
        type: string
        pattern: ^[a-z0-9][a-z0-9_-]{0,63}$
      example: demo
      required: true
  /restores:
    post:
      operationId: restore_campaign
      tags:
      - backups
      summary: Make a new campaign from a backup, with a new token for its referee.
      description: 'It is all or nothing. A fault''s pointer begins with its line number. The events from before
        a restore can be read, but not undone. Lowest role: admin.'
      security:
      - token: []
      parameters:
      - in: query
        name: id
        description: The backup's own unless given, with a suffix if that is taken.
        schema:
          type: string
          pattern: \S
          maxLength: 64
          minLength: 1
        required: false
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
            example: '{"format": "biggerfish-backup", "version": 1}

              {"campaign": {"id": "westmarch", "name": "The Westmarch", "seed": "first light"}}

              {"end": {"records": 1}}

              '
          application/octet-stream:
            schema:
              type: string
              format: binary
      responses:
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewCampaign'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
  /bestiary:
    get:
      operationId: search_bestiary
      tags:
      - bestiary
      summary: Search the bestiary.
      description: 'Lowest role: reader.'
      security:
      - token: []
      parameters:
      - in: query
        name: limit
        description: 'How many to list: 100 unless given.'
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: after
        description: Start after this id. `next` fills it in.
        schema:
          type: string
          maxLength: 200
          minLength: 1
          pattern: \S
        required: false
      - in: query
        name: q
        description: Part of a name or an alias.
        schema:
          type: string
          maxLength: 200
        required: false
      - in: query
        name: role
        schema:
          type: string
          enum:
          - prey
          - predator
        required: false
      - in: query
        name: habitat
        schema:
          type: string
          enum:
          - forest
          - grassland
          - hills
          - mountains
          - swamp
          - desert
          - arctic
          - jungle
          - water
          - dungeon
          - town
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: Here it is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BeastPage'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Nothing has changed since the ETag in If-None-Match.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
  /health:
    get:
      operationId: check_health
      tags:
      - health
      summary: Check that the service can read its database.
      description: It needs no token.
      security: []
      parameters:
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: Here it is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Nothing has changed since the ETag in If-None-Match.
        '422':
          $ref: '#/components/responses/UnprocessableContent'
        '503':
          $ref: '#/components/responses/ServiceUnavailable'
components:
  schemas:
    Fault:
      type: object
      properties:
        pointer:
          type: string
          description: A JSON pointer into the body, or /NAME for a query parameter.
          examples:
          - /roll
        detail:
          type: string
          examples:
          - 1d12 cannot show 13.
      required:
      - pointer
      - detail
    Problem:
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
          description: What went wrong, in words for the referee.
          examples:
          - 1d12 cannot show 13.
        errors:
          type: array
          description: For a 422, the parts of the input that are at fault.
          items:
            $ref: '#/components/schemas/Fault'
      required:
      - type
      - title
      - status
      - detail
      - errors
    CompanionIn:
      type: object
      properties:
        name:
          type: string
          maxLength: 200
          minLength: 1
          pattern: \S
        number:
          type:
          - string
          - integer
          maxLength: 200
          minLength: 1
          pattern: \S
      required:
      - name
      additionalProperties: false
    CreatureIn:
      type: object
      properties:
        name:
          type: string
          maxLength: 200
          minLength: 1
          pattern: \S
          examples:
          - Gray Wolves
        number:
          type:
          - string
          - integer
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
          description: The number appearing.
          examples:
          - 2d6
        role:
          type:
          - string
          - 'null'
          enum:
          - prey
          - predator
          - null
        singular:
          type:
          - boolean
          - 'null'
          description: It is the only one, so its death eliminates it.
        protected:
          type: boolean
          description: It turns defensive where it would be eliminated.
        preys_on:
          type:
          - array
          - 'null'
          maxItems: 100
          description: Names, most frequent first.
          items:
            type: string
            maxLength: 200
            minLength: 1
            pattern: \S
        competes_with:
          type:
          - array
          - 'null'
          maxItems: 100
          description: Names, most frequent first.
          items:
            type: string
            maxLength: 200
            minLength: 1
            pattern: \S
        aliases:
          type: array
          maxItems: 100
          description: Other names under which a kill may be reported.
          items:
            type: string
            maxLength: 200
            minLength: 1
            pattern: \S
        companions:
          type: array
          maxItems: 100
          items:
            $ref: '#/components/schemas/CompanionIn'
        text:
          type:
          - string
          - 'null'
          maxLength: 2000
          minLength: 1
          pattern: \S
          description: The row as written, if it says more than this.
        defenses:
          type: array
          maxItems: 100
          description: The measures that it has taken against extinction.
          items:
            type: string
            maxLength: 200
            minLength: 1
            pattern: \S
        link:
          type:
          - string
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
          description: Its Foundry UUID.
        inferred:
          type: array
          maxItems: 100
          description: The fields that the service filled in.
          items:
            type: string
            enum:
            - role
            - number
            - singular
            - preys_on
            - competes_with
        niche:
          description: Added by the service. Ignored when sent back.
        odds:
          description: Added by the service. Ignored when sent back.
        extinction_odds:
          description: Added by the service. Ignored when sent back.
      required:
      - name
      additionalProperties: false
    KillIn:
      type: object
      properties:
        table:
          type:
          - string
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
          description: The room's or dungeon's, else the current or only one, unless given.
        dungeon:
          type:
          - string
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
        room:
          type:
          - string
          - integer
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
        roll:
          type:
          - integer
          - 'null'
          minimum: -2147483647
          maximum: 2147483647
          description: Your own roll, if you made one.
        creature:
          type: string
          maxLength: 200
          minLength: 1
          pattern: \S
          description: Any case, singular or plural, or a token's name.
          examples:
          - Wolf 2
        count:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 100000
          description: All of them in the room, else 1, unless given.
        looted:
          type: boolean
          description: False leaves the treasure when the room's last monster dies.
        encounter:
          type:
          - string
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
          description: Kills that share this label are one fight, for 12 hours.
        defense:
          type:
          - string
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
          description: The measure that they take if they turn defensive.
        replacement:
          description: Who comes if they are eliminated.
          anyOf:
          - $ref: '#/components/schemas/CreatureIn'
          - type: 'null'
      required:
      - creature
      additionalProperties: false
    Move:
      type: object
      properties:
        name:
          type: string
          examples:
          - Wolverines
        from:
          type: integer
          examples:
          - 10
        to:
          type: integer
          examples:
          - 9
        reason:
          type: string
          enum:
          - predator
          - competitor
          - prey
          description: What it was to the victim.
          examples:
          - competitor
      required:
      - name
      - from
      - to
      - reason
    Newcomer:
      type: object
      properties:
        name:
          type: string
          examples:
          - Mountain Lions
        low:
          type: integer
          examples:
          - 6
        source:
          type: string
          enum:
          - replacement
          - candidates
          - neighbours
          - bestiary
      required:
      - name
      - low
      - source
    Survivors:
      type: object
      properties:
        dungeon:
          type: string
        room:
          type: string
        count:
          type: integer
      required:
      - dungeon
      - room
      - count
    Treasure:
      type: object
      properties:
        description:
          type: string
          examples:
          - 300 sp
        concealed:
          type: boolean
      required:
      - description
      - concealed
    Kill:
      type: object
      properties:
        moves:
          type: array
          description: Each swap's mover, in order.
          items:
            $ref: '#/components/schemas/Move'
        newcomer:
          anyOf:
          - $ref: '#/components/schemas/Newcomer'
          - type: 'null'
        alternatives:
          type: array
          description: Who else might have come.
          examples:
          - - Lynx
            - Coyotes
          items:
            type: string
        event:
          type: integer
          description: Its number in the journal.
          examples:
          - 7
        summary:
          type: string
          description: Plain text, ready to read out or post to chat.
        table:
          type:
          - string
          - 'null'
          examples:
          - greenwood
        creature:
          type: string
          description: As the table spells it.
          examples:
          - Gray Wolves
        count:
          type: integer
          examples:
          - 3
        outcome:
          type: string
          enum:
          - eliminated
          - defensive
          - unchanged
          - already_checked
          - unlisted
        die:
          type:
          - string
          - 'null'
          examples:
          - 1d12
        roll:
          type:
          - integer
          - 'null'
          examples:
          - 4
        last_of_kind:
          type: boolean
        defense:
          type:
          - string
          - 'null'
        survivors:
          type: array
          description: Those still living in rooms after an elimination.
          items:
            $ref: '#/components/schemas/Survivors'
        suggestions:
          type: array
          description: Near names, when it is unlisted.
          items:
            type: string
        aliases:
          type: array
          items:
            type: string
        encounter:
          type:
          - string
          - 'null'
        dungeon:
          type:
          - string
          - 'null'
        room:
          type:
          - string
          - 'null'
        looted:
          type: array
          items:
            $ref: '#/components/schemas/Treasure'
      required:
      - moves
      - newcomer
      - alternatives
      - event
      - summary
      - table
      - creature
      - count
      - outcome
      - die
      - roll
      - last_of_kind
      - defense
      - survivors
      - suggestions
      - aliases
      - encounter
      - dungeon
      - room
      - looted
    KillPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Kill'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page, if there may be one.
      required:
      - items
      - next
    ArrivalIn:
      type: object
      properties:
        table:
          type:
          - string
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
        at:
          type:
          - integer
          - 'null'
          minimum: -2147483647
          maximum: 2147483647
          description: A result in the vacant row. All vacancies unless given.
        newcomer:
          description: The service picks one unless given.
          anyOf:
          - $ref: '#/components/schemas/CreatureIn'
          - type: 'null'
        instead_of:
          type: string
          maxLength: 200
          minLength: 1
          pattern: \S
          description: A creature that gives up its row to the newcomer, without dying out.
      additionalProperties: false
    Arrival:
      type: object
      properties:
        moves:
          type: array
          description: Each swap's mover, in order.
          items:
            $ref: '#/components/schemas/Move'
        newcomer:
          anyOf:
          - $ref: '#/components/schemas/Newcomer'
          - type: 'null'
        alternatives:
          type: array
          description: Who else might have come.
          examples:
          - - Lynx
            - Coyotes
          items:
            type: string
        former:
          type:
          - string
          - 'null'
        low:
          type: integer
          description: Where the vacancy ended up.
      required:
      - moves
      - newcomer
      - alternatives
      - former
      - low
    Arrivals:
      type: object
      properties:
        table:
          type: string
        arrivals:
          type: array
          items:
            $ref: '#/components/schemas/Arrival'
        event:
          type: integer
          description: Its number in the journal.
          examples:
          - 7
        summary:
          type: string
          description: Plain text, ready to read out or post to chat.
        moves:
          type: array
          description: Those of all the arrivals, in order.
          items:
            $ref: '#/components/schemas/Move'
        newcomer:
          description: That of the last arrival.
          anyOf:
          - $ref: '#/components/schemas/Newcomer'
          - type: 'null'
      required:
      - table
      - arrivals
      - event
      - summary
      - moves
      - newcomer
    Whereabouts:
      type: object
      properties:
        table:
          type:
          - string
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
          description: The room's or dungeon's, else the current or only one, unless given.
        dungeon:
          type:
          - string
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
        room:
          type:
          - string
          - integer
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
        roll:
          type:
          - integer
          - 'null'
          minimum: -2147483647
          maximum: 2147483647
          description: Your own roll, if you made one.
      additionalProperties: false
    NicheIn:
      type: object
      properties:
        former:
          type: string
          maxLength: 200
          minLength: 1
          pattern: \S
        role:
          type: string
          enum:
          - prey
          - predator
        singular:
          type: boolean
        number:
          type:
          - string
          - integer
          maxLength: 200
          minLength: 1
          pattern: \S
        preys_on:
          type: array
          maxItems: 100
          items:
            type: string
            maxLength: 200
            minLength: 1
            pattern: \S
        competes_with:
          type: array
          maxItems: 100
          items:
            type: string
            maxLength: 200
            minLength: 1
            pattern: \S
        emptied:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The event in which it died.
        reshuffled:
          type: boolean
          description: False while the reshuffle waits for between games.
      required:
      - former
      - role
      additionalProperties: false
    Entry:
      type: object
      properties:
        low:
          type: integer
        high:
          type: integer
        name:
          type:
          - string
          - 'null'
          description: Null for a vacant row.
          examples:
          - Gray Wolves
        number:
          type:
          - string
          - 'null'
          examples:
          - 2d6
        role:
          type: string
          enum:
          - prey
          - predator
          - event
          - rivals
          - vacant
        singular:
          type: boolean
        protected:
          type: boolean
        preys_on:
          type: array
          items:
            type: string
        competes_with:
          type: array
          items:
            type: string
        aliases:
          type: array
          items:
            type: string
        companions:
          type: array
          items:
            $ref: '#/components/schemas/CompanionIn'
        text:
          type:
          - string
          - 'null'
        defenses:
          type: array
          items:
            type: string
        link:
          type:
          - string
          - 'null'
        niche:
          anyOf:
          - $ref: '#/components/schemas/NicheIn'
          - type: 'null'
        inferred:
          type: array
          items:
            type: string
            enum:
            - role
            - number
            - singular
            - preys_on
            - competes_with
        odds:
          type: number
          description: The chance of rolling this row.
          examples:
          - 0.1111
        extinction_odds:
          type: number
          description: The chance that one fight empties this row.
          examples:
          - 0.3333
      required:
      - low
      - high
      - name
      - number
      - role
      - singular
      - protected
      - preys_on
      - competes_with
      - aliases
      - companions
      - text
      - defenses
      - link
      - niche
      - inferred
      - odds
      - extinction_odds
    Group:
      type: object
      properties:
        name:
          type: string
          examples:
          - Gray Wolves
        count:
          type: integer
          examples:
          - 2
      required:
      - name
      - count
    Encounter:
      type: object
      properties:
        event:
          type: integer
          description: Its number in the journal.
          examples:
          - 7
        summary:
          type: string
          description: Plain text, ready to read out or post to chat.
        table:
          type: string
        roll:
          type: integer
        entry:
          $ref: '#/components/schemas/Entry'
        creatures:
          type: array
          items:
            $ref: '#/components/schemas/Group'
        party:
          type:
          - string
          - 'null'
          description: The rival party met, on a `rivals` row.
      required:
      - event
      - summary
      - table
      - roll
      - entry
      - creatures
      - party
    Table:
      type: object
      properties:
        id:
          type: string
          examples:
          - greenwood
        name:
          type: string
          examples:
          - Greenwood
        dice:
          type: string
          examples:
          - 2d6
        extinction_die:
          type: string
          examples:
          - 1d12
        revision:
          type: integer
          description: The last event that wrote it.
        habitat:
          type:
          - string
          - 'null'
          enum:
          - forest
          - grassland
          - hills
          - mountains
          - swamp
          - desert
          - arctic
          - jungle
          - water
          - dungeon
          - town
          - null
        neighbours:
          type: array
          items:
            type: string
        candidates:
          type: array
          items:
            $ref: '#/components/schemas/CreatureIn'
        extinct:
          type: array
          items:
            type: string
        entries:
          type: array
          items:
            $ref: '#/components/schemas/Entry'
        inferred:
          type: array
          items:
            type: string
        warnings:
          type: array
          items:
            type: string
      required:
      - id
      - name
      - dice
      - extinction_die
      - revision
      - habitat
      - neighbours
      - candidates
      - extinct
      - entries
      - inferred
      - warnings
    TablePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Table'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page, if there may be one.
      required:
      - items
      - next
    EntryIn:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
          description: Null for a vacant row.
          examples:
          - Gray Wolves
        number:
          type:
          - string
          - integer
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
          description: The number appearing.
          examples:
          - 2d6
        role:
          type:
          - string
          - 'null'
          enum:
          - prey
          - predator
          - event
          - rivals
          - vacant
          - null
        singular:
          type:
          - boolean
          - 'null'
          description: It is the only one, so its death eliminates it.
        protected:
          type: boolean
          description: It turns defensive where it would be eliminated.
        preys_on:
          type:
          - array
          - 'null'
          maxItems: 100
          description: Names, most frequent first.
          items:
            type: string
            maxLength: 200
            minLength: 1
            pattern: \S
        competes_with:
          type:
          - array
          - 'null'
          maxItems: 100
          description: Names, most frequent first.
          items:
            type: string
            maxLength: 200
            minLength: 1
            pattern: \S
        aliases:
          type: array
          maxItems: 100
          description: Other names under which a kill may be reported.
          items:
            type: string
            maxLength: 200
            minLength: 1
            pattern: \S
        companions:
          type: array
          maxItems: 100
          items:
            $ref: '#/components/schemas/CompanionIn'
        text:
          type:
          - string
          - 'null'
          maxLength: 2000
          minLength: 1
          pattern: \S
          description: The row as written, if it says more than this.
        defenses:
          type: array
          maxItems: 100
          description: The measures that it has taken against extinction.
          items:
            type: string
            maxLength: 200
            minLength: 1
            pattern: \S
        link:
          type:
          - string
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
          description: Its Foundry UUID.
        inferred:
          type: array
          maxItems: 100
          description: The fields that the service filled in.
          items:
            type: string
            enum:
            - role
            - number
            - singular
            - preys_on
            - competes_with
        niche:
          anyOf:
          - $ref: '#/components/schemas/NicheIn'
          - type: 'null'
        odds:
          description: Added by the service. Ignored when sent back.
        extinction_odds:
          description: Added by the service. Ignored when sent back.
        low:
          type: integer
          minimum: -2147483647
          maximum: 2147483647
        high:
          type: integer
          minimum: -2147483647
          maximum: 2147483647
          description: The same as `low` unless given.
      required:
      - low
      - name
      additionalProperties: false
    TableIn:
      type: object
      properties:
        id:
          type: string
          pattern: \S
          maxLength: 64
          minLength: 1
          description: Made from the name unless given.
        name:
          type: string
          maxLength: 200
          minLength: 1
          pattern: \S
        dice:
          type:
          - string
          - integer
          maxLength: 200
          minLength: 1
          pattern: \S
        extinction_die:
          type:
          - string
          - integer
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
          description: A bigger die is gentler. Chosen to fit unless given.
        habitat:
          type:
          - string
          - 'null'
          enum:
          - forest
          - grassland
          - hills
          - mountains
          - swamp
          - desert
          - arctic
          - jungle
          - water
          - dungeon
          - town
          - null
        neighbours:
          type: array
          maxItems: 100
          description: The ids of tables that newcomers may come from.
          items:
            type: string
            maxLength: 200
            minLength: 1
            pattern: \S
        candidates:
          type: array
          maxItems: 100
          description: Newcomers in waiting, used up in order.
          items:
            $ref: '#/components/schemas/CreatureIn'
        extinct:
          type: array
          maxItems: 10000
          description: Names that will not be picked again. Kept if left out.
          items:
            type: string
            maxLength: 200
            minLength: 1
            pattern: \S
        entries:
          type: array
          maxItems: 1000
          minItems: 1
          items:
            $ref: '#/components/schemas/EntryIn'
        inferred:
          type: array
          maxItems: 100
          items:
            type: string
            enum:
            - extinction_die
            - habitat
        revision:
          description: Added by the service. Ignored when sent back.
        warnings:
          description: Added by the service. Ignored when sent back.
      required:
      - dice
      - entries
      - name
      additionalProperties: false
    Action:
      type: object
      properties:
        event:
          type: integer
          description: Its number in the journal.
          examples:
          - 7
        summary:
          type: string
          description: Plain text, ready to read out or post to chat.
      required:
      - event
      - summary
    Place:
      type: object
      properties:
        low:
          type: integer
        high:
          type: integer
        name:
          type:
          - string
          - 'null'
        role:
          type: string
          enum:
          - prey
          - predator
          - event
          - rivals
          - vacant
        defenses:
          type: array
          items:
            type: string
      required:
      - low
      - high
      - name
      - role
      - defenses
    Standing:
      type: object
      properties:
        table:
          type: string
        event:
          type: integer
        kind:
          type: string
        at:
          type: string
          format: date-time
        summary:
          type: string
        undone:
          type: boolean
        entries:
          type: array
          items:
            $ref: '#/components/schemas/Place'
      required:
      - table
      - event
      - kind
      - at
      - summary
      - undone
      - entries
    StandingPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page, if there may be one.
      required:
      - items
      - next
    TableImport:
      type: object
      properties:
        event:
          type: integer
          description: Its number in the journal.
          examples:
          - 7
        summary:
          type: string
          description: Plain text, ready to read out or post to chat.
        tables:
          type: array
          items:
            $ref: '#/components/schemas/Table'
        warnings:
          type: array
          items:
            type: string
      required:
      - event
      - summary
      - tables
      - warnings
    TownTripIn:
      type: object
      properties:
        dungeon:
          type:
          - string
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
          description: The current or only one, unless given.
      additionalProperties: false
    Reshuffle:
      type: object
      properties:
        table:
          type: string
        arrivals:
          type: array
          items:
            $ref: '#/components/schemas/Arrival'
      required:
      - table
      - arrivals
    TownTrip:
      type: object
      properties:
        event:
          type: integer
          description: Its number in the journal.
          examples:
          - 7
        summary:
          type: string
          description: Plain text, ready to read out or post to chat.
        dungeon:
          type: string
        trips:
          type: integer
        rival_modifier:
          type: integer
        reshuffles:
          type: array
          description: Those that had waited for between games.
          items:
            $ref: '#/components/schemas/Reshuffle'
      required:
      - event
      - summary
      - dungeon
      - trips
      - rival_modifier
      - reshuffles
    VisitIn:
      type: object
      properties:
        dungeon:
          type:
          - string
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
          description: The current or only one, unless given.
        room:
          type:
          - string
          - integer
          maxLength: 200
          minLength: 1
          pattern: \S
        roll:
          type:
          - integer
          - 'null'
          minimum: -2147483647
          maximum: 2147483647
          description: Your own d6 or d%, for whichever roll is due.
        force:
          type: boolean
          description: Roll even if the room is not due.
      required:
      - room
      additionalProperties: false
    Sign:
      type: object
      properties:
        text:
          type: string
        party:
          type:
          - string
          - 'null'
        trip:
          type: integer
      required:
      - text
      - party
      - trip
    Room:
      type: object
      properties:
        key:
          type: string
          examples:
          - '14'
        name:
          type: string
          examples:
          - Crypt
        notes:
          type: string
        level:
          type: integer
        table:
          type:
          - string
          - 'null'
        exits:
          type: array
          items:
            type: string
        explored:
          type: boolean
        state:
          type: string
          enum:
          - unexplored
          - occupied
          - cleared
        due:
          type:
          - string
          - 'null'
          enum:
          - restock
          - rival_check
          - null
          description: The roll that entering it will bring.
        restock:
          type: boolean
        trap:
          type:
          - string
          - 'null'
        monsters:
          type: array
          items:
            $ref: '#/components/schemas/Group'
        treasure:
          type: array
          items:
            $ref: '#/components/schemas/Treasure'
        signs:
          type: array
          description: The latest that rivals have left.
          items:
            $ref: '#/components/schemas/Sign'
        rival:
          type:
          - string
          - 'null'
          description: The id of the rival party that is here on this trip.
        rival_in_combat:
          type: boolean
        in_book:
          type: boolean
        book_monsters:
          type:
          - string
          - 'null'
          enum:
          - halved
          - slain
          - null
        revision:
          type: integer
      required:
      - key
      - name
      - notes
      - level
      - table
      - exits
      - explored
      - state
      - due
      - restock
      - trap
      - monsters
      - treasure
      - signs
      - rival
      - rival_in_combat
      - in_book
      - book_monsters
      - revision
    Restock:
      type: object
      properties:
        room:
          type: string
        roll:
          type: integer
        result:
          type: string
          enum:
          - monster
          - monster_and_treasure
          - empty
          - concealed_treasure
          - treasure
        monsters:
          type: array
          description: What arrived.
          items:
            $ref: '#/components/schemas/Group'
        treasure:
          type: array
          description: What arrived.
          items:
            $ref: '#/components/schemas/Treasure'
        defenses:
          type: array
          items:
            type: string
        note:
          type:
          - string
          - 'null'
        summary:
          type: string
      required:
      - room
      - roll
      - result
      - monsters
      - treasure
      - defenses
      - note
      - summary
    Member:
      type: object
      properties:
        name:
          type: string
          examples:
          - Odo
        class:
          type: string
          examples:
          - thief
        level:
          type: integer
      required:
      - name
      - class
      - level
    Cause:
      type: object
      properties:
        kind:
          type: string
          enum:
          - trap
          - monsters
          - unknown
        room:
          type:
          - string
          - 'null'
        name:
          type:
          - string
          - 'null'
      required:
      - kind
      - room
      - name
    RivalCheck:
      type: object
      properties:
        room:
          type: string
        roll:
          type: integer
        modifier:
          type: integer
        total:
          type: integer
        result:
          type: string
          enum:
          - no_change
          - evidence
          - dead_adventurers
          - dead_adventurers_monsters_halved
          - evidence_monsters_slain
          - rival_party
        party:
          type:
          - string
          - 'null'
        sign:
          type:
          - string
          - 'null'
        dead:
          type: array
          items:
            $ref: '#/components/schemas/Member'
        cause:
          anyOf:
          - $ref: '#/components/schemas/Cause'
          - type: 'null'
        in_combat:
          type: boolean
        slain:
          type: array
          items:
            $ref: '#/components/schemas/Group'
        looted:
          type: array
          items:
            $ref: '#/components/schemas/Treasure'
        summary:
          type: string
      required:
      - room
      - roll
      - modifier
      - total
      - result
      - party
      - sign
      - dead
      - cause
      - in_combat
      - slain
      - looted
      - summary
    Visit:
      type: object
      properties:
        event:
          type: integer
          description: Its number in the journal.
          examples:
          - 7
        summary:
          type: string
          description: Plain text, ready to read out or post to chat.
        dungeon:
          type: string
        room:
          $ref: '#/components/schemas/Room'
        restock:
          anyOf:
          - $ref: '#/components/schemas/Restock'
          - type: 'null'
        rival_check:
          anyOf:
          - $ref: '#/components/schemas/RivalCheck'
          - type: 'null'
      required:
      - event
      - summary
      - dungeon
      - room
      - restock
      - rival_check
    ClearingIn:
      type: object
      properties:
        dungeon:
          type:
          - string
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
          description: The current or only one, unless given.
        rooms:
          type: array
          maxItems: 10000
          minItems: 1
          description: Keys, or ranges such as "1-40" and "2:1-12".
          items:
            type:
            - string
            - integer
            maxLength: 200
            minLength: 1
            pattern: \S
        earlier:
          type: boolean
          description: They were cleared on some past trip, and so are left due.
      required:
      - rooms
      additionalProperties: false
    Clearing:
      type: object
      properties:
        event:
          type: integer
          description: Its number in the journal.
          examples:
          - 7
        summary:
          type: string
          description: Plain text, ready to read out or post to chat.
        dungeon:
          type: string
        rooms:
          type: array
          items:
            type: string
        looted:
          type: array
          items:
            $ref: '#/components/schemas/Treasure'
      required:
      - event
      - summary
      - dungeon
      - rooms
      - looted
    SelectionIn:
      type: object
      properties:
        dungeon:
          type:
          - string
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
          description: The current or only one, unless given.
        level:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
        rooms:
          type: array
          maxItems: 10000
          description: Keys, or ranges such as "1-40" and "2:1-12".
          items:
            type:
            - string
            - integer
            maxLength: 200
            minLength: 1
            pattern: \S
        rolls:
          type: object
          maxProperties: 10000
          description: Your own rolls, by room.
          examples:
          - '3': 2
          additionalProperties:
            type: integer
            minimum: -2147483647
            maximum: 2147483647
        force:
          type: boolean
          description: Roll even rooms that are not due.
      additionalProperties: false
    Skipped:
      type: object
      properties:
        room:
          type: string
        reason:
          type: string
      required:
      - room
      - reason
    Restocks:
      type: object
      properties:
        event:
          type: integer
          description: Its number in the journal.
          examples:
          - 7
        summary:
          type: string
          description: Plain text, ready to read out or post to chat.
        dungeon:
          type: string
        results:
          type: array
          items:
            $ref: '#/components/schemas/Restock'
        skipped:
          type: array
          items:
            $ref: '#/components/schemas/Skipped'
      required:
      - event
      - summary
      - dungeon
      - results
      - skipped
    RivalChecks:
      type: object
      properties:
        event:
          type: integer
          description: Its number in the journal.
          examples:
          - 7
        summary:
          type: string
          description: Plain text, ready to read out or post to chat.
        dungeon:
          type: string
        results:
          type: array
          items:
            $ref: '#/components/schemas/RivalCheck'
        skipped:
          type: array
          items:
            $ref: '#/components/schemas/Skipped'
      required:
      - event
      - summary
      - dungeon
      - results
      - skipped
    TableEvent:
      type: object
      properties:
        table:
          type: string
        event:
          type: integer
        kind:
          type: string
        at:
          type: string
          format: date-time
        summary:
          type: string
        undone:
          type: boolean
      required:
      - table
      - event
      - kind
      - at
      - summary
      - undone
    PrepSheet:
      type: object
      properties:
        dungeon:
          type: string
        trips:
          type: integer
        rival_modifier:
          type: integer
        restocks:
          type: array
          items:
            $ref: '#/components/schemas/Restock'
        rival_checks:
          type: array
          items:
            $ref: '#/components/schemas/RivalCheck'
        changes:
          type: array
          description: What has happened to its tables since the trip before.
          items:
            $ref: '#/components/schemas/TableEvent'
      required:
      - dungeon
      - trips
      - rival_modifier
      - restocks
      - rival_checks
      - changes
    Dungeon:
      type: object
      properties:
        id:
          type: string
          examples:
          - barrow
        name:
          type: string
        table:
          type:
          - string
          - 'null'
        tables_by_level:
          type: object
          additionalProperties:
            type: string
        trips:
          type: integer
        keyed:
          type: boolean
        rival_modifier:
          type: integer
        rival_odds:
          type: object
          description: Each result's chance on this trip.
          additionalProperties:
            type: number
        party_room:
          type:
          - string
          - 'null'
          description: The room last visited on this trip.
        revision:
          type: integer
      required:
      - id
      - name
      - table
      - tables_by_level
      - trips
      - keyed
      - rival_modifier
      - rival_odds
      - party_room
      - revision
    DungeonPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Dungeon'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page, if there may be one.
      required:
      - items
      - next
    GroupIn:
      type: object
      properties:
        name:
          type: string
          maxLength: 200
          minLength: 1
          pattern: \S
        count:
          type:
          - string
          - integer
          maxLength: 200
          minLength: 1
          pattern: \S
          description: A number, or dice that are rolled once. 1 unless given.
          examples:
          - 2d4
      required:
      - name
      additionalProperties: false
    TreasureIn:
      type: object
      properties:
        description:
          type: string
          maxLength: 2000
          minLength: 1
          pattern: \S
        concealed:
          type: boolean
      required:
      - description
      additionalProperties: false
    SignIn:
      type: object
      properties:
        text:
          type: string
          maxLength: 20000
          minLength: 1
          pattern: \S
        party:
          type:
          - string
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
        trip:
          type: integer
          minimum: 0
          maximum: 100000
      required:
      - text
      additionalProperties: false
    RoomIn:
      type: object
      properties:
        key:
          type:
          - string
          - integer
          maxLength: 200
          minLength: 1
          pattern: \S
          examples:
          - '14'
        name:
          type: string
          maxLength: 200
        notes:
          type: string
          maxLength: 20000
        level:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 1 unless given, or unless the key says, as "2:14" does.
        table:
          type:
          - string
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
          description: Its own table. Else its level's or its dungeon's is used.
        exits:
          type: array
          maxItems: 100
          description: Other rooms' keys. An exit counts both ways.
          items:
            type:
            - string
            - integer
            maxLength: 200
            minLength: 1
            pattern: \S
        explored:
          type: boolean
          description: The party has been here.
        restock:
          type: boolean
          description: False exempts it from restocking.
        trap:
          type:
          - string
          - 'null'
          maxLength: 2000
          minLength: 1
          pattern: \S
        monsters:
          type: array
          maxItems: 100
          items:
            $ref: '#/components/schemas/GroupIn'
        treasure:
          type: array
          maxItems: 100
          items:
            $ref: '#/components/schemas/TreasureIn'
        signs:
          type: array
          maxItems: 100
          items:
            $ref: '#/components/schemas/SignIn'
        in_book:
          type: boolean
          description: It holds whatever the printed key says, until it is cleared.
        book_monsters:
          type:
          - string
          - 'null'
          enum:
          - halved
          - slain
          - null
          description: What rivals have done to the book's monsters.
        state:
          description: Added by the service. Ignored when sent back.
        due:
          description: Added by the service. Ignored when sent back.
        rival:
          description: Added by the service. Ignored when sent back.
        rival_in_combat:
          description: Added by the service. Ignored when sent back.
        revision:
          description: Added by the service. Ignored when sent back.
      required:
      - key
      additionalProperties: false
    DungeonIn:
      type: object
      properties:
        id:
          type: string
          pattern: \S
          maxLength: 64
          minLength: 1
          description: Made from the name unless given.
        name:
          type: string
          maxLength: 200
          minLength: 1
          pattern: \S
        table:
          type:
          - string
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
          description: The table that its rooms restock from.
        tables_by_level:
          type: object
          maxProperties: 100
          description: Table ids.
          examples:
          - '2': crypts
          additionalProperties:
            type: string
            maxLength: 200
            minLength: 1
            pattern: \S
        trips:
          type: integer
          minimum: 0
          maximum: 100000
          description: How many times the party has left it for town.
        keyed:
          type: boolean
          description: False lets a room come into being when first named. Else whether rooms are given.
        rival_modifier:
          description: Added by the service. Ignored when sent back.
        rival_odds:
          description: Added by the service. Ignored when sent back.
        party_room:
          description: Added by the service. Ignored when sent back.
        revision:
          description: Added by the service. Ignored when sent back.
        rooms:
          type: array
          maxItems: 10000
          items:
            $ref: '#/components/schemas/RoomIn'
      required:
      - name
      additionalProperties: false
    DungeonEdit:
      type: object
      properties:
        id:
          type: string
          pattern: \S
          maxLength: 64
          minLength: 1
          description: Made from the name unless given.
        name:
          type: string
          maxLength: 200
          minLength: 1
          pattern: \S
        table:
          type:
          - string
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
          description: The table that its rooms restock from.
        tables_by_level:
          type: object
          maxProperties: 100
          description: Table ids.
          examples:
          - '2': crypts
          additionalProperties:
            type: string
            maxLength: 200
            minLength: 1
            pattern: \S
        trips:
          type: integer
          minimum: 0
          maximum: 100000
          description: How many times the party has left it for town.
        keyed:
          type: boolean
          description: False lets a room come into being when first named. Else whether rooms are given.
        rival_modifier:
          description: Added by the service. Ignored when sent back.
        rival_odds:
          description: Added by the service. Ignored when sent back.
        party_room:
          description: Added by the service. Ignored when sent back.
        revision:
          description: Added by the service. Ignored when sent back.
      additionalProperties: false
    Outlook:
      type: object
      properties:
        trips:
          type: integer
        rival_modifier:
          type: integer
        rival_odds:
          type: object
          additionalProperties:
            type: number
      required:
      - trips
      - rival_modifier
      - rival_odds
    OutlookPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Outlook'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page, if there may be one.
      required:
      - items
      - next
    DungeonImport:
      type: object
      properties:
        event:
          type: integer
          description: Its number in the journal.
          examples:
          - 7
        summary:
          type: string
          description: Plain text, ready to read out or post to chat.
        dungeon:
          $ref: '#/components/schemas/Dungeon'
        rooms:
          type: array
          items:
            $ref: '#/components/schemas/Room'
        warnings:
          type: array
          items:
            type: string
      required:
      - event
      - summary
      - dungeon
      - rooms
      - warnings
    RoomPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Room'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page, if there may be one.
      required:
      - items
      - next
    RoomEdit:
      type: object
      properties:
        key:
          type:
          - string
          - integer
          maxLength: 200
          minLength: 1
          pattern: \S
        name:
          type: string
          maxLength: 200
        notes:
          type: string
          maxLength: 20000
        level:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 1 unless given, or unless the key says, as "2:14" does.
        table:
          type:
          - string
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
          description: Its own table. Else its level's or its dungeon's is used.
        exits:
          type: array
          maxItems: 100
          description: Other rooms' keys. An exit counts both ways.
          items:
            type:
            - string
            - integer
            maxLength: 200
            minLength: 1
            pattern: \S
        explored:
          type: boolean
          description: The party has been here.
        restock:
          type: boolean
          description: False exempts it from restocking.
        trap:
          type:
          - string
          - 'null'
          maxLength: 2000
          minLength: 1
          pattern: \S
        monsters:
          type: array
          maxItems: 100
          items:
            $ref: '#/components/schemas/GroupIn'
        treasure:
          type: array
          maxItems: 100
          items:
            $ref: '#/components/schemas/TreasureIn'
        signs:
          type: array
          maxItems: 100
          items:
            $ref: '#/components/schemas/SignIn'
        in_book:
          type: boolean
          description: It holds whatever the printed key says, until it is cleared.
        book_monsters:
          type:
          - string
          - 'null'
          enum:
          - halved
          - slain
          - null
          description: What rivals have done to the book's monsters.
        state:
          description: Added by the service. Ignored when sent back.
        due:
          description: Added by the service. Ignored when sent back.
        rival:
          description: Added by the service. Ignored when sent back.
        rival_in_combat:
          description: Added by the service. Ignored when sent back.
        revision:
          description: Added by the service. Ignored when sent back.
      additionalProperties: false
    Meeting:
      type: object
      properties:
        event:
          type: integer
          default: 0
          minimum: 0
          maximum: 2147483647
        dungeon:
          type:
          - string
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
        room:
          type:
          - string
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
        table:
          type:
          - string
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
        note:
          type: string
          maxLength: 2000
      required:
      - event
      - dungeon
      - room
      - table
      - note
    Party:
      type: object
      properties:
        id:
          type: string
          examples:
          - the-gilded-lantern
        name:
          type: string
          examples:
          - The Gilded Lantern
        members:
          type: array
          items:
            $ref: '#/components/schemas/Member'
        alignment:
          type: string
          enum:
          - lawful
          - neutral
          - chaotic
        attitude:
          type: string
          enum:
          - murderous
          - hostile
          - wary
          - open
          - friendly
        active:
          type: boolean
        notes:
          type: string
        haul:
          type: array
          items:
            type: string
        losses:
          type: integer
        fallen:
          type: array
          items:
            $ref: '#/components/schemas/Member'
        meetings:
          type: array
          items:
            $ref: '#/components/schemas/Meeting'
        revision:
          type: integer
      required:
      - id
      - name
      - members
      - alignment
      - attitude
      - active
      - notes
      - haul
      - losses
      - fallen
      - meetings
      - revision
    PartyPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Party'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page, if there may be one.
      required:
      - items
      - next
    MemberIn:
      type: object
      properties:
        name:
          type: string
          maxLength: 200
          minLength: 1
          pattern: \S
        class:
          type: string
          default: fighter
          maxLength: 200
          minLength: 1
          pattern: \S
        level:
          type: integer
          default: 1
          minimum: 0
          maximum: 100
      required:
      - name
      additionalProperties: false
    MeetingIn:
      type: object
      properties:
        event:
          type: integer
          default: 0
          minimum: 0
          maximum: 2147483647
        dungeon:
          type:
          - string
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
        room:
          type:
          - string
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
        table:
          type:
          - string
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
        note:
          type: string
          maxLength: 2000
      additionalProperties: false
    PartyIn:
      type: object
      properties:
        id:
          type: string
          pattern: \S
          maxLength: 64
          minLength: 1
          description: Made from the name unless given.
        name:
          type: string
          maxLength: 200
          minLength: 1
          pattern: \S
        members:
          type: array
          maxItems: 100
          description: Its core, leader first.
          items:
            $ref: '#/components/schemas/MemberIn'
        alignment:
          type: string
          enum:
          - lawful
          - neutral
          - chaotic
        attitude:
          type: string
          enum:
          - murderous
          - hostile
          - wary
          - open
          - friendly
        active:
          type: boolean
          description: False retires it. Another is mustered if fewer than three are left.
        notes:
          type: string
          maxLength: 20000
        haul:
          type: array
          maxItems: 10000
          description: The treasure that it has looted.
          items:
            type: string
            maxLength: 2000
            minLength: 1
            pattern: \S
        losses:
          type: integer
          minimum: 0
          maximum: 100000
          description: How many of its people have died.
        fallen:
          type: array
          maxItems: 100
          description: The latest of those.
          items:
            $ref: '#/components/schemas/MemberIn'
        meetings:
          type: array
          maxItems: 100
          description: Its latest meetings with the party.
          items:
            $ref: '#/components/schemas/MeetingIn'
        revision:
          description: Added by the service. Ignored when sent back.
      additionalProperties: false
    Event:
      type: object
      properties:
        event:
          type: integer
        kind:
          type: string
          enum:
          - kill
          - arrival
          - encounter
          - town_trip
          - visit
          - clearing
          - restock
          - rival_check
          - undo
          - table_created
          - table_edited
          - table_deleted
          - table_import
          - dungeon_created
          - dungeon_edited
          - dungeon_deleted
          - dungeon_import
          - room_edited
          - room_deleted
          - rival_created
          - rival_edited
          - campaign_edited
        at:
          type: string
          format: date-time
        by:
          type: string
          description: The label of the token that made the call.
        summary:
          type: string
        undone:
          type: boolean
        data:
          type: object
          description: The answer that the call was given.
          additionalProperties: {}
      required:
      - event
      - kind
      - at
      - by
      - summary
      - undone
      - data
    EventPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page, if there may be one.
      required:
      - items
      - next
    UndoIn:
      type: object
      properties:
        event:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 2147483647
          description: The newest standing one, unless given.
      additionalProperties: false
    Undo:
      type: object
      properties:
        event:
          type: integer
          description: Its number in the journal.
          examples:
          - 7
        summary:
          type: string
          description: Plain text, ready to read out or post to chat.
        undone:
          type: integer
          description: The event that was taken back.
        tables:
          type: array
          description: The tables that changed back.
          items:
            type: string
      required:
      - event
      - summary
      - undone
      - tables
    BandIn:
      type: object
      properties:
        low:
          type: integer
          minimum: -2147483647
          maximum: 2147483647
        high:
          type: integer
          minimum: -2147483647
          maximum: 2147483647
          description: The same as `low` unless given.
        monster:
          type: boolean
        treasure_in_6:
          type: integer
          minimum: 0
          maximum: 6
          description: 'The chance of treasure: 6 is always.'
        concealed:
          type: boolean
        note:
          type:
          - string
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
          description: Repeated in the summary.
          examples:
          - trap
      required:
      - low
      additionalProperties: false
    RestockTableIn:
      type: object
      properties:
        die:
          type:
          - string
          - integer
          maxLength: 200
          minLength: 1
          pattern: \S
        bands:
          type: array
          maxItems: 100
          items:
            $ref: '#/components/schemas/BandIn'
      required:
      - bands
      - die
      additionalProperties: false
    HouseRulesIn:
      type: object
      properties:
        reshuffle:
          type: string
          enum:
          - at_once
          - between_games
        rival_step:
          type: integer
          minimum: 0
          maximum: 100
          description: Added to rival checks for each town trip.
          examples:
          - 2
        rival_cap:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100000
          description: The most that the modifier can be.
        rival_kills_count:
          type: boolean
          description: Whether monsters slain by rivals get extinction checks.
        restock_table:
          description: Null is the post's table.
          anyOf:
          - $ref: '#/components/schemas/RestockTableIn'
          - type: 'null'
      additionalProperties: false
    CampaignIn:
      type: object
      properties:
        name:
          type: string
          maxLength: 200
          minLength: 1
          pattern: \S
        id:
          type: string
          pattern: \S
          maxLength: 64
          minLength: 1
          description: Made from the name unless given.
        seed:
          type: string
          maxLength: 200
          minLength: 1
          pattern: \S
          description: Equal seeds and equal calls give equal worlds. Random unless given.
        house_rules:
          $ref: '#/components/schemas/HouseRulesIn'
      required:
      - name
      additionalProperties: false
    HouseRules:
      type: object
      properties:
        reshuffle:
          type: string
          enum:
          - at_once
          - between_games
        rival_step:
          type: integer
          minimum: 0
          maximum: 100
          description: Added to rival checks for each town trip.
          examples:
          - 2
        rival_cap:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100000
          description: The most that the modifier can be.
        rival_kills_count:
          type: boolean
          description: Whether monsters slain by rivals get extinction checks.
        restock_table:
          description: Null is the post's table.
          anyOf:
          - $ref: '#/components/schemas/RestockTableIn'
          - type: 'null'
      required:
      - reshuffle
      - rival_step
      - rival_cap
      - rival_kills_count
      - restock_table
    NewCampaign:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        seed:
          type: string
          description: Left out for a reader, who could foresee the dice with it.
        house_rules:
          $ref: '#/components/schemas/HouseRules'
        current_table:
          type:
          - string
          - 'null'
        current_dungeon:
          type:
          - string
          - 'null'
        revision:
          type: integer
        token:
          type: string
          description: A referee's token. It is shown only now.
      required:
      - id
      - name
      - house_rules
      - current_table
      - current_dungeon
      - revision
      - token
    Campaign:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        seed:
          type: string
          description: Left out for a reader, who could foresee the dice with it.
        house_rules:
          $ref: '#/components/schemas/HouseRules'
        current_table:
          type:
          - string
          - 'null'
        current_dungeon:
          type:
          - string
          - 'null'
        revision:
          type: integer
      required:
      - id
      - name
      - house_rules
      - current_table
      - current_dungeon
      - revision
    CampaignPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Campaign'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page, if there may be one.
      required:
      - items
      - next
    CampaignEdit:
      type: object
      properties:
        name:
          type: string
          maxLength: 200
          minLength: 1
          pattern: \S
        id:
          type: string
          pattern: \S
          maxLength: 64
          minLength: 1
          description: Made from the name unless given.
        seed:
          type: string
          maxLength: 200
          minLength: 1
          pattern: \S
          description: Equal seeds and equal calls give equal worlds. Random unless given.
        house_rules:
          $ref: '#/components/schemas/HouseRulesIn'
        current_table:
          type:
          - string
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
          description: The table for calls that name none.
        current_dungeon:
          type:
          - string
          - 'null'
          maxLength: 200
          minLength: 1
          pattern: \S
          description: The dungeon for calls that name none.
        revision:
          description: Added by the service. Ignored when sent back.
      additionalProperties: false
    Bearer:
      type: object
      properties:
        role:
          type: string
          enum:
          - admin
          - referee
          - reader
        label:
          type: string
      required:
      - role
      - label
    Token:
      type: object
      properties:
        id:
          type: string
        role:
          type: string
          enum:
          - admin
          - referee
          - reader
        label:
          type: string
        created:
          type: string
          format: date-time
      required:
      - id
      - role
      - label
      - created
    TokenPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Token'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page, if there may be one.
      required:
      - items
      - next
    TokenIn:
      type: object
      properties:
        role:
          type: string
          enum:
          - referee
          - reader
        label:
          type: string
          maxLength: 200
          minLength: 1
          pattern: \S
          description: The journal shows it as `by`. The role, unless given.
      required:
      - role
      additionalProperties: false
    NewToken:
      type: object
      properties:
        id:
          type: string
        role:
          type: string
          enum:
          - admin
          - referee
          - reader
        label:
          type: string
        created:
          type: string
          format: date-time
        token:
          type: string
          description: It is shown only now.
      required:
      - id
      - role
      - label
      - created
      - token
    Beast:
      type: object
      properties:
        name:
          type: string
          examples:
          - Mountain Lions
        aliases:
          type: array
          items:
            type: string
        role:
          type: string
          enum:
          - prey
          - predator
        habitats:
          type: array
          items:
            type: string
            enum:
            - forest
            - grassland
            - hills
            - mountains
            - swamp
            - desert
            - arctic
            - jungle
            - water
            - dungeon
            - town
        diet:
          type: array
          items:
            type: string
        size:
          type: string
        threat:
          type: integer
        rarity:
          type: string
        number:
          type: string
          description: The number appearing.
          examples:
          - 1d4
      required:
      - name
      - aliases
      - role
      - habitats
      - diet
      - size
      - threat
      - rarity
      - number
    BeastPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Beast'
        next:
          type:
          - string
          - 'null'
          description: The address of the next page, if there may be one.
      required:
      - items
      - next
    Health:
      type: object
      properties:
        status:
          type: string
          examples:
          - ok
        version:
          type: string
      required:
      - status
      - version
  responses:
    BadRequest:
      description: The body is not valid JSON.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Unauthorized:
      description: The token is missing or unknown.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Forbidden:
      description: The token's role is too low.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    NotFound:
      description: There is no such thing, or the token is another campaign's.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Conflict:
      description: The world as it stands does not allow it.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    PreconditionFailed:
      description: It has changed since the ETag in If-Match was read.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    ContentTooLarge:
      description: The body is too large.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    UnsupportedMediaType:
      description: The body was not sent as application/json.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    UnprocessableContent:
      description: A field or parameter cannot be used. `errors` says which.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    TooManyRequests:
      description: The campaign has used up its writes for the minute.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
      headers:
        Retry-After:
          schema:
            type: integer
    ServiceUnavailable:
      description: The database is busy or out of reach.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
      headers:
        Retry-After:
          schema:
            type: integer
  parameters:
    Idempotency-Key:
      description: Any text of your own. A repeat does nothing, and gets the first answer.
      schema:
        type: string
        pattern: ^[ -~]+$
        maxLength: 200
      name: Idempotency-Key
      in: header
    If-Match:
      description: An ETag. The call is refused if the thing has changed since.
      schema:
        type: string
      name: If-Match
      in: header
    If-None-Match:
      description: An ETag. The answer is an empty 304 if nothing has changed since.
      schema:
        type: string
      name: If-None-Match
      in: header
  securitySchemes:
    token:
      type: http
      scheme: bearer
